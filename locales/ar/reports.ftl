show-as-table = اعرض في جدول
