"""A backup is a zip file: a manifest, the site's key, and one file of JSON lines for each table.

It is the same from SQLite and from PostgreSQL, and names the migrations that shaped its tables.
"""
