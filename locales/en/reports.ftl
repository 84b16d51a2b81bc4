# Tables and charts.

# A number by itself, written as this language writes numbers.
figure = { $number }
show-as-table = Show as a table
