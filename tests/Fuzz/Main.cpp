// What libFuzzer calls. TALUS_FUZZ_TARGET names the target, and TALUS_FUZZ_SEEDS a folder to write its seeds to.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "Core/Random.h"
#include "Fuzz/Targets.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace talus {
namespace {

const fuzz::Target& chosen_target() {
    static const fuzz::Target* const target = [] {
        const char* const name = std::getenv("TALUS_FUZZ_TARGET");
        if (const fuzz::Target* found = fuzz::target_named(name != nullptr ? name : "")) return found;
        for (const fuzz::Target& known : fuzz::targets()) fmt::print("{}\n", known.name);
        fmt::print(stderr, "Set TALUS_FUZZ_TARGET to one of these.\n");
        std::exit(2);
    }();
    return *target;
}

template <typename Choices>
auto one_of(const Choices& choices, Random& random) {
    return choices[random.next() % choices.size()];
}

void change_a_field(std::string& bytes, Random& random) {
    constexpr std::array values{0, 1, 2, 3, 0xFF, 0x400, 0x4000, 0x7FFF, 0x8000, 0x8001, 0xC000, 0xFFFE, 0xFFFF};
    const std::size_t at = random.next() % (bytes.size() - 1) & ~std::size_t{1};
    const int value = one_of(values, random);
    bytes[at] = static_cast<char>(value >> 8);
    bytes[at + 1] = static_cast<char>(value);
}

void change_a_number(std::string& text, Random& random) {
    constexpr auto values = std::to_array<std::string_view>({"0",
                                                             "1",
                                                             "2",
                                                             "3",
                                                             "7",
                                                             "-1",
                                                             "16",
                                                             "30",
                                                             "31.999",
                                                             "-31.999",
                                                             "0.001",
                                                             "0.0625",
                                                             "1e-300",
                                                             "1e300",
                                                             "255",
                                                             "1000",
                                                             "32767",
                                                             "-32767",
                                                             "65536",
                                                             "67108864",
                                                             "-67108864",
                                                             "1073741824",
                                                             "2147483647",
                                                             "-2147483648",
                                                             "9223372036854775807",
                                                             "-9223372036854775808"});
    constexpr std::string_view parts = "-.0123456789";
    const std::size_t digit = text.find_first_of(parts.substr(2), random.next() % text.size());
    if (digit == std::string::npos) return;
    const std::size_t start = text.find_last_not_of(parts, digit) + 1;
    text.replace(start, text.find_first_not_of(parts, digit) - start, one_of(values, random));
}

}  // namespace
}  // namespace talus

extern "C" const char* __ubsan_default_options() {
    return "halt_on_error=1:print_stacktrace=1";
}

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    const talus::fuzz::Target& target = talus::chosen_target();
    const char* const folder = std::getenv("TALUS_FUZZ_SEEDS");
    if (folder == nullptr) return 0;
    int number = 0;
    for (const talus::Bytes& seed : target.seeds())
        talus::write_files({{fmt::format("{}/seed-{}", folder, number++), seed}});
    return 0;
}

/// Half of all mutations keep the syntax valid and set a few numbers to extreme values, since most random changes
/// only break the syntax.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    talus::Random random{seed};
    if (size < 2 || random.next() % 2 == 0) return LLVMFuzzerMutate(data, size, most);
    std::string bytes(data, data + size);
    const bool is_text = std::count(bytes.begin(), bytes.end(), '\0') * 16 < std::ssize(bytes);
    for (std::uint64_t changes = 1 + random.next() % (is_text ? 2 : 8); changes > 0; --changes)
        (is_text ? talus::change_a_number : talus::change_a_field)(bytes, random);
    size = std::min(bytes.size(), most);
    std::copy_n(bytes.begin(), size, data);
    return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    talus::chosen_target().run(talus::ByteView(std::span(data, size)));
    return 0;
}
