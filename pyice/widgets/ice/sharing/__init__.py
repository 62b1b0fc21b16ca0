"""Links and reports for Ice's widgets, a module each. Their data are stored formats."""
