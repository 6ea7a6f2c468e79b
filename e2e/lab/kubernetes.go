package lab

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"testing"

	"github.com/trueplan/trueplan/internal/process"
)

// Kubernetes is a real API server. No controller and no pod runs, so a configuration must not wait for a rollout,
// and a namespace is never quite deleted.
type Kubernetes struct {
	API
	Kubeconfig string
}

const kubeconfig = `apiVersion: v1
kind: Config
clusters: [{name: lab, cluster: {server: %q, certificate-authority: %q}}]
users: [{name: lab, user: {token: %q}}]
contexts: [{name: lab, context: {cluster: lab, user: lab}}]
current-context: lab
`

// StartKubernetes runs etcd and kube-apiserver until the test ends.
func StartKubernetes(t testing.TB) Kubernetes {
	t.Helper()
	w := NewWorkspace(t)
	etcd := startEtcd(w)
	port := freePort(t)
	certificate := w.Path("certs/apiserver.crt") // the server makes it
	cluster := Kubernetes{API{URL: "https://" + net.JoinHostPort(loopback, port)}, w.Path("kubeconfig")}
	w.Write("kubeconfig", fmt.Sprintf(kubeconfig, cluster.URL, certificate, token))
	w.Write("tokens.csv", token+",admin,admin,system:masters\n")
	w.Write("accounts.key", signingKey(t))

	server := w.Command(serviceProgram(t, "kube-apiserver"),
		"--etcd-servers="+etcd, "--cert-dir=certs",
		"--bind-address="+loopback, "--advertise-address="+loopback, "--secure-port="+port,
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/16",
		"--service-account-key-file=accounts.key", "--service-account-signing-key-file=accounts.key",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--token-auth-file=tokens.csv", "--authorization-mode=RBAC",
		// These two wait for controllers: for an account's token, and to take a finalizer off.
		"--disable-admission-plugins=ServiceAccount,StorageObjectInUseProtection",
		"--enable-garbage-collector=false", "--enable-priority-and-fairness=false")
	process.Detach(server)
	serve(t, server, func() bool {
		cluster.client = clientTrusting(certificate)
		return cluster.answers(t, "/readyz") && cluster.answers(t, "/api/v1/namespaces/default")
	})
	return cluster
}

// Env serves Helm, and the providers kubernetes and helm.
func (k Kubernetes) Env() []string {
	return []string{"KUBECONFIG=" + k.Kubeconfig, "KUBE_CONFIG_PATH=" + k.Kubeconfig}
}

func startEtcd(w *Workspace) (url string) {
	w.T.Helper()
	port := freePort(w.T)
	url = "http://" + net.JoinHostPort(loopback, port)
	peer := "http://" + net.JoinHostPort(loopback, freePort(w.T))
	etcd := w.Command(serviceProgram(w.T, "etcd"), "--data-dir=etcd", "--unsafe-no-fsync",
		"--listen-client-urls="+url, "--advertise-client-urls="+url,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	process.Detach(etcd)
	serve(w.T, etcd, func() bool { return listens(port) })
	return url
}

func signingKey(t testing.TB) string {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	Must(t, err)
	encoded, err := x509.MarshalECPrivateKey(key)
	Must(t, err)
	return string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: encoded}))
}

// clientTrusting returns a client that trusts one certificate, or none if that is not written yet.
func clientTrusting(certificate string) *http.Client {
	text, _ := os.ReadFile(certificate)
	authorities := x509.NewCertPool()
	authorities.AppendCertsFromPEM(text)
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: authorities}}}
}
