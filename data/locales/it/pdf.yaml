no-pango: "Per creare un PDF serve la libreria Pango, che non è stata trovata.\n{how}\nIntanto funziona \"musterroll print ESERCITO -o roster.html\": apri quel file nel browser e stampalo."
install:
  linux: "Su Debian o Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\nSu Fedora: sudo dnf install pango\nSu Arch: sudo pacman -S pango"
  macos: "Installa Homebrew (https://brew.sh), poi esegui: brew install pango\nSe non viene ancora trovata, esegui: export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib"
  windows: "Installa MSYS2 (https://www.msys2.org), poi esegui nella sua shell: pacman -S mingw-w64-x86_64-pango"
suffix: "{path} deve finire in .pdf o .html, che indica che cosa scrivere."
