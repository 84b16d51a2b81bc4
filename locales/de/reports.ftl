show-as-table = Als Tabelle zeigen
