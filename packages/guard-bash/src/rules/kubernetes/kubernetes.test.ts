import { testFamily } from '../../../fixtures/family';

testFamily('kubernetes', {
  files: {
    'k8s/job.yaml': 'apiVersion: batch/v1\nkind: Job\n',
    'k8s/db.yaml': 'kind: Pod\n---\nkind: "PersistentVolumeClaim"\n',
  },
  stop: String.raw`
    argocd project delete shop
    kubectl -n prod scale deploy/api --replicas=0
    kubectl -n prod delete configmap api
    kubectl delete namespace/prod
    kubectl -n prod delete sts postgres
    kubectl delete pvc -l app=db
    kubectl -n $UNSET delete pvc data
    kubectl delete pod,pvc -l app=db
    kubectl delete pod/a deploy/b
    kubectl delete crd certificates.cert-manager.io
    kubectl delete secret tls -n prod
    kubectl delete node worker-1
    kubectl delete po --all -A
    kubectl delete -k overlays/prod
    kubectl delete -f k8s/db.yaml
    helm template shop . | kubectl delete -f -
    kubectl delete ns shop --dry-run=none
    kubectl --kubeconfig ~/.kube/prod delete svc api
    for n in $(kubectl get ns -o name); do kubectl delete $n; done
    kubectl drain worker-1 --ignore-daemonsets --delete-emptydir-data
    kubectl replace --force -f k8s/db.yaml
    oc delete project shop
    microk8s kubectl delete ns shop
    helm -n prod delete shop
    helm ls -q | xargs helm uninstall
    helmfile -e prod destroy
    kops delete cluster --name shop --yes
    sudo kubeadm reset -f
  `,
  pass: String.raw`
    kubectl -n dev scale deploy/api --replicas=0
    kubectl -n dev delete configmap api
    kubectl delete pod api-0 -n staging --grace-period=0 --force
    kubectl delete pods -l app=api
    kubectl delete pod --field-selector=status.phase=Failed -A
    kubectl delete jobs.batch migrate --ignore-not-found
    kubectl delete -f k8s/job.yaml
    kubectl get pods -o name | grep Evicted | xargs kubectl delete
    kubectl get -n shop pods -o name | xargs kubectl delete
    kubectl delete -h
    kubectl delete -f k8s/ --dry-run=server
    kubectl delete ns shop --dry-run
    kubectl config delete-context old
    kubectl get ns delete
    kubectl apply -f k8s/
    kubectl rollout restart deploy/api
    kubectl scale deploy/api --replicas=3
    kubectl logs api-0 | grep delete
    helm rollback shop 3
    helm plugin uninstall diff
    kops delete cluster --name shop
    minikube delete
  `,
});
