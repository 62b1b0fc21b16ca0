"""What MicroPython lacks or does differently. The bundler points imports here, for MicroPython alone."""
