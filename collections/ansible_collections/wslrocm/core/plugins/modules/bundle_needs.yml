---
DOCUMENTATION:
  module: bundle_needs
  short_description: Plan what a bundle must hold for one PC
  description:
    - The PC is not contacted. Its GPU is O(gpus), else C(wsl_rocm_gpu), else C(wsl_rocm_expected_gfx), else what a
      survey has found. Returns C(known), which is false where none of these names one.
  author: The wsl-rocm contributors
  options:
    gpus:
      description: Names, PCI IDs or gfx targets. Each stands for another PC.
      type: list
      elements: str
      default: []
EXAMPLES: |
  - name: Plan for two kinds of PC
    wslrocm.core.bundle_needs:
      gpus: [RX 6800S, gfx1100]
