FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts
COPY . .
ARG EDITION API_BASE_URL SENTRY_DSN
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
WORKDIR /app
COPY --from=build /tmp/chalkbird-*.tgz chalkbird.tgz
RUN npm install ./chalkbird.tgz && npm cache clean --force && install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD node -e "fetch('http://127.0.0.1:3000/api/health').then((answer) => process.exit(answer.ok ? 0 : 1))"
ENTRYPOINT ["chalkbird"]
CMD ["serve"]
