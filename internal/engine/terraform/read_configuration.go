package terraform

func (d *Document) readConfiguration() error {
	return d.json.Object(func(key string) (err error) {
		switch key {
		case "root_module":
			d.root, err = d.readModule("")
		case "provider_config":
			err = d.readRegions()
		default:
			err = d.json.Skip()
		}
		return err
	})
}

func (d *Document) readRegions() error {
	providers, err := d.json.Value()
	d.regions = map[string]string{}
	for key, provider := range providers.Fields() {
		if provider.Get("name").Text() == "aws" {
			d.regions[key] = constantOf(provider.Get("expressions", "region")).Text()
		}
	}
	return err
}

// readModule reads a module whose static addresses start with prefix.
func (d *Document) readModule(prefix string) (*moduleConfig, error) {
	m := &moduleConfig{resources: map[string]*blockConfig{}, calls: map[string]*blockConfig{}}
	return m, d.json.Object(func(key string) (err error) {
		switch key {
		case "resources":
			return d.json.List(func() error {
				name, block, err := d.readBlock(prefix, "")
				if d.wantsBlock(prefix + name) {
					m.resources[name] = block
				}
				return err
			})
		case "module_calls":
			return d.json.Object(func(name string) (err error) {
				_, m.calls[name], err = d.readBlock(prefix, name)
				return err
			})
		case "outputs":
			m.outputs, err = d.json.Value()
		case "variables":
			m.variables, err = d.json.Value()
		default:
			err = d.json.SkipSmall()
		}
		return err
	})
}

// wantsBlock is true of every block if the changes are still to come.
func (d *Document) wantsBlock(static string) bool {
	return d.options.KeepAll || !d.sections["resource_changes"] || d.wantedBlocks[static]
}

// readBlock reads a resource, or the module call that is named by call.
// It stops keeping a resource's parts once its name shows that it is not wanted.
func (d *Document) readBlock(prefix, call string) (name string, block *blockConfig, err error) {
	block = &blockConfig{}
	err = d.json.Object(func(key string) (err error) {
		switch {
		case name != "" && !d.wantsBlock(prefix+name):
			err = d.json.SkipSmall()
		case key == "address":
			name, err = d.json.Text()
		case key == "expressions":
			block.expressions, err = d.json.Value()
		case key == "for_each_expression":
			block.forEach, err = d.json.Value()
		case key == "provider_config_key":
			block.providerKey, err = d.json.Name()
		case key == "depends_on":
			block.dependsOn, err = d.json.Value()
		case key == "provisioners":
			block.hasProvisioners = true
			err = d.json.SkipSmall()
		case key == "module":
			block.module, err = d.readModule(prefix + "module." + call + ".")
		default:
			err = d.json.SkipSmall()
		}
		return err
	})
	return name, block, err
}
