# Optional: Apache Tika, for formats that DPQ does not read itself. List this folder under `components` in an overlay.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - tika.yaml

configMapGenerator:
  - name: dpq-settings
    behavior: merge
    literals:
      - DPQ_TIKA_URL=http://tika:9998
