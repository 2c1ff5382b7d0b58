# problemtools runs Python with PyPy unless it is told otherwise.
python3:
  name: Python 3
  compile: /usr/bin/env python3 -m py_compile {files}
  run: /usr/bin/env python3 "{mainfile}"
