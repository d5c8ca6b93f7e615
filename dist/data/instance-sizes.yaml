{
 "small": {
  "concurrent": 5,
  "requeue": "10s",
  "sourceArgs": [
   "--helm-cache-max-size=10",
   "--helm-cache-ttl=720m",
   "--helm-cache-purge-interval=60m"
  ],
  "resources": {
   "source-controller": [
    "64Mi",
    "1000m",
    "512Mi"
   ],
   "kustomize-controller": [
    "64Mi",
    "1000m",
    "512Mi"
   ],
   "helm-controller": [
    "64Mi",
    "1000m",
    "512Mi"
   ],
   "notification-controller": [
    "64Mi",
    "1000m",
    "512Mi"
   ],
   "image-reflector-controller": [
    "64Mi",
    "1000m",
    "512Mi"
   ],
   "image-automation-controller": [
    "64Mi",
    "1000m",
    "512Mi"
   ],
   "source-watcher": [
    "64Mi",
    "1000m",
    "512Mi"
   ]
  }
 },
 "medium": {
  "concurrent": 10,
  "requeue": "5s",
  "sourceArgs": [
   "--helm-cache-max-size=50",
   "--helm-cache-ttl=720m",
   "--helm-cache-purge-interval=60m",
   "--concurrent=5"
  ],
  "resources": {
   "source-controller": [
    "128Mi",
    "2000m",
    "1Gi"
   ],
   "kustomize-controller": [
    "128Mi",
    "2000m",
    "1Gi"
   ],
   "helm-controller": [
    "128Mi",
    "2000m",
    "1Gi"
   ]
  }
 },
 "large": {
  "concurrent": 20,
  "requeue": "5s",
  "sourceArgs": [
   "--helm-cache-max-size=100",
   "--helm-cache-ttl=720m",
   "--helm-cache-purge-interval=60m",
   "--concurrent=10"
  ],
  "resources": {
   "source-controller": [
    "256Mi",
    "2000m",
    "2Gi"
   ],
   "kustomize-controller": [
    "256Mi",
    "3000m",
    "3Gi"
   ],
   "helm-controller": [
    "256Mi",
    "3000m",
    "3Gi"
   ]
  }
 }
}
