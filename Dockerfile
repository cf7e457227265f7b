# Every stage starts from this one, so the driver runs on the Debian that it was built on.
FROM node:26-slim AS base
WORKDIR /app

FROM base AS dependencies
# SQLite's driver is compiled where its binary can't be downloaded.
RUN apt-get update && apt-get install --yes --no-install-recommends python3 make g++
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm rebuild better-sqlite3

FROM base AS build
COPY . .
RUN npm ci --ignore-scripts && npm run build

FROM base
ENV NODE_ENV=production
ENV DATA_DIR=/data
ENV PATH=/app/bin:$PATH
# A new volume takes its owner from this folder. 1000 is the image's "node" user.
WORKDIR /data
RUN chown 1000:1000 .
VOLUME /data
WORKDIR /app
COPY package.json LICENSE ./
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir bin && ln -s ../dist/sappers.js bin/sappers
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
CMD ["node", "dist/sappers.js", "serve"]
