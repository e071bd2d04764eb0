---
DOCUMENTATION:
  module: report
  short_description: Print and save how a job ended on every PC of the play
  description:
    - Run it once. It returns C(failed_hosts) and never fails itself, so that each PC can fail on its own.
    - It writes result.json and result.html on the controller, but never in check mode.
  author: The wsl-rocm contributors
  options:
    job:
      description: The job that ran, such as C(install) or C(doctor).
      type: str
      required: true
EXAMPLES: |
  - name: Report the result
    wslrocm.core.report:
      job: install
    run_once: true
