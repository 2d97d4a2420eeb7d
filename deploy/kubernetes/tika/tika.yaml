apiVersion: apps/v1
kind: Deployment
metadata:
  name: tika
  labels: { app.kubernetes.io/name: tika, app.kubernetes.io/part-of: dpq }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: tika }
  template:
    metadata:
      labels: { app.kubernetes.io/name: tika, app.kubernetes.io/part-of: dpq }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 35002
        runAsGroup: 35002
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: tika
          image: apache/tika:3.3.2.0
          ports:
            - { name: tika, containerPort: 9998 }
          startupProbe:
            httpGet: { path: /version, port: tika }
            periodSeconds: 5
            failureThreshold: 24
          livenessProbe:
            httpGet: { path: /version, port: tika }
            periodSeconds: 30
            timeoutSeconds: 10
          readinessProbe:
            httpGet: { path: /version, port: tika }
          resources:
            requests: { cpu: 250m, memory: 1Gi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        # It writes documents here while it reads them, so they stay off the node's disk.
        - name: tmp
          emptyDir: { medium: Memory, sizeLimit: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: tika
spec:
  selector: { app.kubernetes.io/name: tika }
  ports:
    - { name: tika, port: 9998, targetPort: tika }
---
# Tika has no authentication and sees documents in the clear, so only extract-worker reaches it, and it reaches nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tika
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: tika }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: extract-worker }
      ports: [{ port: tika }]
