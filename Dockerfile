# docs/deploying.md says how to run it. `npm run test:deploy` follows these steps without Docker.

FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm run prepare

# Only what the server needs to run, at the lockfile's versions. None of it has to be compiled.
FROM node:24-bookworm-slim AS dependencies
WORKDIR /app
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npx --yes "$(node -p "require('./package.json').packageManager")" \
    install --prod --frozen-lockfile --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY package.json LICENSE ./
COPY --from=build /src/apps/server/dist apps/server/dist
COPY --from=build /src/apps/console/dist apps/console/dist
RUN mkdir bin && ln -s ../apps/server/dist/main.js bin/stowage \
    && install -d -m 700 -o 1000 -g 1000 /data
ENV PATH=/app/bin:$PATH NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
USER 1000:1000
VOLUME /data
EXPOSE 8080 8081
# On the port that a server which only delivers has too.
HEALTHCHECK --interval=10s --timeout=5s --start-period=1m \
    CMD node -e "fetch('http://127.0.0.1:${CDN_PORT:-8081}/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["stowage"]
