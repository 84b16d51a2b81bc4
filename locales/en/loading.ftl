# Why something could not be loaded, when the connection is not to blame.

coach-needs-newer-browser = This browser is too old for hints, reviews and new puzzles. Please update it, or use another one.
new-release = There is a new version of Hunch. Reloading keeps your game.
reload-page = Reload
