"""Reports, suspensions and rescue links."""
