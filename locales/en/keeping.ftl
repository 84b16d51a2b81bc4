# Keeping a copy of the history, and bringing one here.

stats-bring = Played somewhere else? Press Export there, and Import here.
# A button on Home, in an installed app that has no history yet.
home-bring = Played in your browser? Import your games
stats-may-go = This browser has not promised to keep your history. A copy in a file is safe.
