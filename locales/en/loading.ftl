# Why something could not be loaded, when the connection is not to blame.

coach-needs-newer-browser = This browser is too old for stars, hints and new puzzles, so most goals in Learn cannot be met. Hunch needs Safari 16.4, Chrome 97 or Firefox 115, or later.
new-release = There is a new version of Hunch. Reloading keeps your game.
reload-page = Reload
