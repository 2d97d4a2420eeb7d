# Copy this folder, run make-secrets.sh in it, and put in your own image, names and bucket.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: dpq

resources:
  - ../base
  - ../../prometheus
  - ingress.yaml

# Optional: leave it out if nobody uploads XLSB, Visio, XPS or WordPerfect files.
components:
  - ../tika

images:
  - { name: dpq, newName: registry.example.com/dpq, newTag: 0.1.0 }

configMapGenerator:
  - name: dpq-settings
    behavior: merge
    literals:
      - DPQ_PUBLIC_URL=https://dpq.example.com
      - DPQ_ADMIN_URL=https://dpq-staff.example.com
      - DPQ_MAIL_FROM=dpq@example.com
      - DPQ_S3_BUCKET=example-dpq
      - DPQ_S3_REGION=eu-central-1
      # The pod network, where the ingress controller runs.
      - DPQ_TRUSTED_PROXIES=10.0.0.0/8
  # If the database has its own authority, add sslrootcert=/etc/dpq/certificates/database.pem to DATABASE_URL, and:
  # - { name: dpq-certificates, behavior: merge, files: [database.pem] }

secretGenerator:
  - { name: dpq-migrate, envs: [secrets/migrate.env] }
  - { name: dpq-upload-api, envs: [secrets/upload-api.env, secrets/content.env] }
  - { name: dpq-admin-api, envs: [secrets/admin-api.env] }
  - { name: dpq-scan-worker, envs: [secrets/scan-worker.env, secrets/content.env] }
  - { name: dpq-extract-worker, envs: [secrets/extract-worker.env, secrets/content.env] }
  - { name: dpq-scheduler, envs: [secrets/scheduler.env, secrets/content.env] }
