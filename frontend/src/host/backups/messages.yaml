title: Backups
last: Last backup
none: No backup yet
# {when} is like "2 hours ago" or "just now".
checked: Made {when}, and checked.
rule: Tablée makes one every day, and keeps 7 daily and 4 weekly ones.
backUp: Back up now
backingUp: Backing up…
working: The games go on meanwhile. You can leave this page.
'off': Automatic backups are off. Tablée makes none, and deletes none.
done: The backup is made, and checked.
# {cause} is one or two whole sentences.
failed: The last try failed. {cause}
# {time} is like "14:05".
retry: Tablée tries again at {time}.
list:
  title: Saved backups
  private: A backup holds everybody’s data and the site’s key. Keep the files that you download private.
  gone: This backup has just been replaced by a newer one.
  download: Download the backup of {date}
  # {size} is like "2.4 MB".
  damaged: '{size} · Damaged, so it doesn’t count'
  # {machine} is a computer's name.
  elsewhere: '{size} · On {machine}, in {folder}'
  where: 'They are in this folder, whose disk has {size} free:'
  others: >-
    {count, plural, one {It also holds # automatic backup of another site, or of one that was lost. Tablée
    never deletes it.} other {It also holds # automatic backups of another site, or of one that was lost.
    Tablée never deletes them.}}
second:
  title: Second folder
  why: >-
    If the computer breaks, its backups go with it. Name a folder on a USB drive or a network drive, and each
    backup is copied there too.
  label: Folder on the computer that runs Tablée
  help: Its whole path, such as /media/usb, /Volumes/USB or E:\Tablee.
  save: Use this folder
  change: Change
  cancel: Cancel
  again: Check it again
  newDrive: It’s a new drive
  stop: Stop copying
  stopped: The copies that are there stay. Delete them when you no longer need them.
  waiting: The folder is being checked.
  good: '{count, plural, one {# checked copy} other {# checked copies}}. The last is of {date}.'
  sameDisk: This folder is on the same disk as the site. If that disk breaks, both are lost.
  copy: This site is a restored copy, so it never touches the real site’s second folder.
restore:
  title: How to restore
  replace: 'To go back to the last backup, stop Tablée, and type this in a terminal:'
  copy: 'To try it in another folder, while this site goes on:'
  # {machine} is a computer's name.
  elsewhere: The file is on {machine}, so type it there, with the site’s usual settings.
  next: It ends by telling you how to start the restored site. For another backup, change the file’s name.
  copyCommand: Copy the command
