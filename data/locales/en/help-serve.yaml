about: Start the builder and open it in your browser. Your armies are kept in the browser.
examples: |
  musterroll serve
  musterroll serve --data my-prices --event laurel-cup
  musterroll serve --host 0.0.0.0
host: "the address to listen on (default: 127.0.0.1, this computer alone; 0.0.0.0 lets in phones on your network)"
port: "the port (default: 8216); a browser keeps separate armies for each port"
no-browser: do not open a browser
public-url: the address at which others reach the builder, when it is behind a proxy
