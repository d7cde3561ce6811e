close: Close
undo: Undo
server:
  silent: The server does not answer. Check that "musterroll serve" is still running. Nothing is lost.
  failed: The server could not do that (status {status}). Try again.
  too-large: That is more than the server accepts. Send fewer or smaller files.
storage:
  full: This browser's storage is full, so nothing more can be saved. Delete armies that you no longer need.
  blocked: This browser does not let the builder save anything. Allow this site to store data.
  damaged: This saved army is damaged and cannot be opened. It is left as it is, and you can download it.
  newer: This army was saved by a newer musterroll and needs that version. It is left as it is.
  missing: This browser has no such army. It may have been deleted, or saved in another browser; use a share link to carry an army over.
