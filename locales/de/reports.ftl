figure = { $number }
show-as-table = Als Tabelle zeigen
