"""The site as an app on a phone: installed, readable with no signal, and holding forms until there is one."""
