apiVersion: v2
name: echo
description: Writes the values that it is given into a ConfigMap.
version: 1.0.0
