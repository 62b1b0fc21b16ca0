"""What the page's loader calls. Only JSON text crosses between it and Python."""
