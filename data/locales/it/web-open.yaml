link-here: Apri o incolla
