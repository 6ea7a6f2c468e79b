package fix

import (
	"fmt"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/e2e/standin"
)

func TestRespellingsOnPostgreSQLAndVault(t *testing.T) {
	t.Parallel()
	database, vault := lab.StartPostgreSQL(t), lab.StartVault(t)
	w := workspace{lab.NewTerraform(t, "tofu").With(database, vault)}
	w.require("registry.terraform.io/hashicorp/postgresql", "registry.terraform.io/hashicorp/vault")
	written := lab.Read(t, "testdata/services.tf")
	w.Write("main.tf", written)
	w.Init()
	w.Apply()

	w.plan().Says("2 to add, 4 to change, 2 to destroy")
	w.fix().Exits(0).Says("borne out").Omits("Taken back", "Left to you")
	w.plan().Says("No changes")
	w.holds("main.tf", `{ default = "UTF8" }`, `web = { ttl = "3600" } # short`, `["dev", "ops", "build"]`)
	w.fix().Exits(0).Says("nothing to fix")

	// The twins: the same noise, with a real edit in each resource.
	w.Write("main.tf", written)
	w.Edit("main.tf", `name     = "shop"`, "name = \"shop\"\n  connection_limit = 7")
	w.Edit("main.tf", "02:00:00+02:00", "00:00:00+02:00")
	w.Edit("main.tf", `"int8"`, `"int4"`)
	w.Edit("main.tf", `"2h"`, `"2m"`)
	w.Edit("main.tf", `"Build"`, `"builds"`)
	w.plan()
	w.fix().Exits(0).Omits("Taken back")
	w.plan().Says("1 to add, 4 to change, 1 to destroy", "postgresql_database.shop will be updated in-place")
	w.Bare("apply", "plan.tfplan").Exits(0)

	got := database.SQL(t, "postgres", `SELECT datconnlimit, rolvaliduntil, prorettype::regtype
		FROM pg_database, pg_roles, pg_proc WHERE datname = 'shop' AND rolname = 'guest' AND proname = 'twice'`)
	got += fmt.Sprint(" ", vault.Get(t, "/v1/pki/roles/api")["data"].(map[string]any)["ttl"], " ",
		vault.Get(t, "/v1/auth/token/roles/ci")["data"].(map[string]any)["allowed_policies"])
	if want := "7|2029-12-31 22:00:00+00|integer 120 [builds dev ops]"; got != want {
		t.Errorf("the services have %s, want %s", got, want)
	}
}

func TestRespellingsOnAWS(t *testing.T) {
	if !*long {
		t.Skip("the provider takes seconds to start, a dozen times; give -fix.long")
	}
	t.Parallel()
	mock := standin.Start(t, lab.StartMoto(t))
	w := workspace{lab.NewTerraform(t, "tofu").WithAWS(mock.URL)}
	w.Env = append(w.Env, "AWS_REGION=us-east-1")
	w.require("registry.terraform.io/hashicorp/aws")
	writeFiles := func() {
		for _, name := range []string{"beanstalk.tf", "waf.tf", "groups.tf"} {
			w.Write(name, lab.Read(t, "../terraform/testdata/"+name))
		}
	}
	respell := func() {
		w.Edit("waf.tf", `["AQ", "BV"]`, `["BV", "AQ"]`)
		const nextRule = "\n  }\n  ingress {\n    from_port   = 443\n    to_port     = 443\n    protocol    = \"tcp\"\n    cidr_blocks = "
		w.Edit("groups.tf", `["10.1.0.0/16", "10.2.0.0/16"]`, `["10.2.0.0/16"]`+nextRule+`["10.1.0.0/16"]`)
		w.Edit("groups.tf", "5432\n  ip_protocol       = \"tcp\"", "5432\n  ip_protocol       = \"6\"")
	}
	writeFiles()
	w.Init()
	w.Apply()

	respell()
	w.plan().Says("0 to add, 4 to change")
	w.fix().Exits(0).Says("borne out").Omits("Taken back", "Left to you")
	w.plan().Says("No changes")
	w.holds("groups.tf", lab.Read(t, "../terraform/testdata/groups.tf"))
	w.holds("waf.tf", lab.Read(t, "../terraform/testdata/waf.tf"))
	w.holds("beanstalk.tf", `value     = "shop-web"`)

	// The twins: the same noise, with a real edit in each resource.
	writeFiles()
	respell()
	w.Edit("beanstalk.tf", "instance-profile/shop-web", "instance-profile/super-shop-web")
	w.Edit("waf.tf", "limit              = 100", "limit              = 1000")
	w.Edit("groups.tf", `"10.1.0.0/16"]`, `"10.3.0.0/16"]`)
	w.Edit("groups.tf", `"6"`, `"17"`)
	w.plan()
	w.fix().Exits(0).Omits("Taken back")
	w.plan().Says("0 to add, 4 to change", "super-shop-web", "1000", "10.3.0.0/16", `"tcp" -> "17"`)
	w.holds("waf.tf", `["AQ", "BV"]`)
	w.holds("beanstalk.tf", "subnet-0aaa1111,subnet-0bbb2222")
}
