# One image for all five services: `docker build -f deploy/Dockerfile -t dpq .`
ARG NODE_IMAGE=node:24.18.1-bookworm

FROM ${NODE_IMAGE} AS build
WORKDIR /src
COPY . .
RUN npm run build

FROM ${NODE_IMAGE} AS dependencies
WORKDIR /app
COPY --from=build /src/package.json /src/pnpm-lock.yaml /src/pnpm-workspace.yaml ./
# The root package depends on all that the services need. The image has its own Node, so no script has to run.
RUN npx --yes pnpm@12.30.1 install --prod --frozen-lockfile --ignore-scripts --filter dpq
# COPY keeps a file's mode, and a checkout may be private. The scheduler's cron library reads this file.
RUN chmod a+r package.json

FROM ${NODE_IMAGE}-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    ca-certificates curl fonts-dejavu-core tini tesseract-ocr tesseract-ocr-deu tesseract-ocr-eng \
  && rm -rf /var/lib/apt/lists/* \
  && ln -s /app/dist/packages/cli/bin/dpq.js /usr/local/bin/dpq
WORKDIR /app
COPY --from=dependencies /app ./
COPY --from=build /src/dist dist
ENV NODE_ENV=production DPQ_HOST=0.0.0.0 DPQ_OPS_PORT=9090 DPQ_MODEL_DIR=/app/models
RUN dpq models
USER 1000:1000
EXPOSE 8080 8081 9090
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["curl", "-fsS", "http://127.0.0.1:9090/readyz"]
# tini reaps the parsers that a worker has killed.
ENTRYPOINT ["tini", "--", "dpq"]
CMD ["--help"]
