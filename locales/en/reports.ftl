# Tables and charts.

show-as-table = Show as a table
