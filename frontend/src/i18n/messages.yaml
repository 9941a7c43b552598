# In place of “5 minutes ago”.
justNow: just now
# A duration in very little room. The space is a no-break space.
short:
  second: '{count} s'
  minute: '{count} min'
  hour: '{count} h'
