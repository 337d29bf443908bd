name: earshot

services:
  earshot:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        BASE: ${BASE:-debian:12-slim}
    ports:
      - "${EARSHOT_TELNET_ADDRESS:-127.0.0.1}:4000:4000"
      - "127.0.0.1:4080:4080"
    environment:
      - EARSHOT_MAX_PER_ADDRESS
      - EARSHOT_PROXY
      - EARSHOT_PUBLIC_URL
    volumes:
      - saves:/data
      - ./packs:/packs:ro
    restart: unless-stopped

volumes:
  saves:
