package lab

import (
	"net"
	"net/http"
	"testing"

	"github.com/trueplan/trueplan/internal/process"
)

// Vault is a real Vault server in development mode: unsealed, and in memory.
type Vault struct{ API }

// StartVault runs Vault until the test ends.
func StartVault(t testing.TB) Vault {
	t.Helper()
	address := net.JoinHostPort(loopback, freePort(t))
	vault := Vault{API{"http://" + address, &http.Client{}}}
	server := NewWorkspace(t).Command(serviceProgram(t, "vault"), "server", "-dev", "-dev-no-store-token",
		"-dev-root-token-id="+token, "-dev-listen-address="+address)
	process.Detach(server)
	// The store at secret/ is the last thing that it sets up.
	serve(t, server, func() bool { return vault.answers(t, "/v1/secret/config") })
	return vault
}

// Env serves the provider vault.
func (v Vault) Env() []string {
	return []string{"VAULT_ADDR=" + v.URL, "VAULT_TOKEN=" + token, "TERRAFORM_VAULT_SKIP_CHILD_TOKEN=true"}
}
