# It runs its own cron. Each cron task runs once a tick, however many replicas there are.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scheduler
  labels: { app.kubernetes.io/name: scheduler, app.kubernetes.io/component: service }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: scheduler }
  template:
    metadata:
      labels: { app.kubernetes.io/name: scheduler, app.kubernetes.io/component: service }
    spec:
      serviceAccountName: dpq-content
      containers:
        - name: dpq
          args: [serve, scheduler]
          envFrom:
            - configMapRef: { name: dpq-settings }
            - secretRef: { name: dpq-scheduler }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
