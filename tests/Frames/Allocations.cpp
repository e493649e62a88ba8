#include "Frames/Allocations.h"

#include <cstdlib>
#include <new>

namespace {

/// A thread-local counter, since `new` takes no argument through which one could be passed.
std::int64_t& count() {
    thread_local std::int64_t calls = 0;
    return calls;
}

}  // namespace

std::int64_t talus::test::allocations_so_far() {
    return count();
}

void* operator new(std::size_t size) {
    ++count();
    if (void* const memory = std::malloc(size == 0 ? 1 : size)) return memory;
    throw std::bad_alloc();
}

/// Polymorphic allocators use this overload.
void* operator new(std::size_t size, std::align_val_t alignment) {
    ++count();
    const auto step = static_cast<std::size_t>(alignment);
    if (void* const memory = std::aligned_alloc(step, (size / step + 1) * step)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::align_val_t) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t, std::align_val_t) noexcept {
    std::free(memory);
}
