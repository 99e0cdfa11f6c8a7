# Django pads the month with a zero, which Chinese does not.
MONTH_DAY_FORMAT = "n月j日"
