guard-cavalry: 3
spearmen: 12
archers: 8
light-archers: 3
scouts: 5
