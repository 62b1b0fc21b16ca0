"""Building and serving the site. Only `standins` ever reaches a browser."""
