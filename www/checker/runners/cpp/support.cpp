// Linked after every C++ solution. It is compiled with ready.hpp before it.
#define EXPORT(name) __attribute__((export_name(name)))

extern "C" {

// The linker sends all calls of `malloc` to `__wrap_malloc`, and so on.
void* __real_malloc(size_t size);
void __real_free(void* block);
void lifegate_allocated(void* block, size_t size);
void lifegate_freed(void* block);

void* __wrap_malloc(size_t size) {
  void* block = __real_malloc(size);
  lifegate_allocated(block, size);
  return block;
}

void __wrap_free(void* block) {
  lifegate_freed(block);
  __real_free(block);
}

void* __real_calloc(size_t count, size_t size);
void* __wrap_calloc(size_t count, size_t size) {
  void* block = __real_calloc(count, size);
  lifegate_allocated(block, count * size);
  return block;
}

void* __real_realloc(void* old, size_t size);
void* __wrap_realloc(void* old, size_t size) {
  lifegate_freed(old);
  void* block = __real_realloc(old, size);
  lifegate_allocated(block, size);
  return block;
}

/// Room for an input's cells.
EXPORT("room") int* lifegate_room(int cells) {
  // What was printed before a crash must not be left in a buffer.
  setvbuf(stdout, nullptr, _IONBF, 0);
  static int* room;
  __real_free(room);
  return room = static_cast<int*>(__real_malloc(cells * sizeof(int)));
}

// What the probes call: see probes.ts.
void lifegate_spent();
void lifegate_null_pointer();
void lifegate_enter(int function, int frame);
void lifegate_leave(double returned);
void lifegate_line(int stop);
void lifegate_local(int index, int value);
void lifegate_load(int address, int size);
void lifegate_store(int address, int size);
void lifegate_library(int event, int first, int second);

/// Never called. An import that is added after linking would renumber every function.
EXPORT("imports") void lifegate_imports() {
  lifegate_spent();
  lifegate_null_pointer();
  lifegate_enter(0, 0);
  lifegate_leave(0);
  lifegate_line(0);
  lifegate_local(0, 0);
  lifegate_load(0, 0);
  lifegate_store(0, 0);
  lifegate_library(0, 0, 0);
}

// The library here has no exceptions. `throw` makes its object, and then checks.ts ends the run.
void* __cxa_allocate_exception(size_t size) noexcept { return operator new(size); }
}
