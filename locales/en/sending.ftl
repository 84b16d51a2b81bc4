# Sending a link.

link = Link
# Buttons. The first opens the device's list of apps to share with.
send = Send
copy = Copy
copied = Copied to the clipboard.
copy-by-hand = This browser cannot copy for you: select the text and the link above.
