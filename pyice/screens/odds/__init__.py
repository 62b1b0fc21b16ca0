"""Ice's odds on the page: the calculator, its charts, and the short form that other widgets show."""
