username: Username
password: Password
newPassword: New password
passwordHelp: 8 characters or more. Three odd words make a good one.
email: E-mail address
save: Save
done: Done
copy: Copy
createAccount: Create an account
logIn: Log in
passwordFirst: Confirm with your password first.
loggedOut: You are not logged in. Log in and try again.
invitedOnly: This site is for invited people. Ask someone who plays here for a link.
alreadyIn: You are already logged in. Reload the page.
noAnswer: The server can’t answer just now. Try again in a moment.
passkeyStopped: No passkey was used. Try again, or use your password.
passkeyExists: This device already has a passkey for your account.
safeTitle: Keep your seat safe
safeText: >-
  Only this browser knows that it’s you. A recovery code or an account gets you back from any phone.
getCode: Get a recovery code
recoveryCode: Recovery code
recoveryIntro: A code to keep somewhere safe. Type it on any phone, and your games and friends are back.
recoveryReplaces: Your old code will stop working.
makeCode: Make my code
recoveryKeep: 'Write it down or take a screenshot: it won’t be shown again. Whoever has it can play as you.'
recoveryUse: To use it, open {address}
saveFile: Save as a file
# “It” is the recovery code.
kept: I’ve kept it
name: Name at the table
avatar: Avatar
inBackups:
  automatic: What you erase leaves the site at once, and its automatic backups within {days, plural, one {# day} other {# days}}.
  exceptions: >-
    If the site is switched off, can’t make backups or has its backup drive unplugged, the old ones wait: they
    go within a week of its working again. Copies that its host makes or takes away may last longer.
  short: Automatic backups normally keep a copy for up to {days, plural, one {# day} other {# days}}. The Privacy page says more.
  hostsOwn: Erased data can stay in this site’s backups. Its host makes them, and can tell you for how long.
