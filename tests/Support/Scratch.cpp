#include "Support/Scratch.h"

#include <sys/wait.h>

#include <boost/filesystem/operations.hpp>
#include <cstdlib>
#include <fstream>

#include "Platform/Disk.h"

namespace talus::test {
namespace {

namespace fs = boost::filesystem;

std::string for_shell(std::string_view word) {
    std::string text = "'";
    for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return text + "' ";
}

}  // namespace

Scratch::Scratch() : folder_((fs::temp_directory_path() / fs::unique_path("talus-test-%%%%%%%%%%")).string()) {
    fs::create_directory(folder_);
}

Scratch::~Scratch() {
    boost::system::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Scratch::path(const std::string& name) const {
    return joined_path(folder_, name);
}

std::string Scratch::write(const std::string& name, ByteView contents) const {
    fs::create_directories(folder_of(path(name)));
    // Avoids `write_files`, which waits for the disk each time.
    std::ofstream(path(name), std::ios::binary) << contents.chars();
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    const Bytes bytes = read_file(path(name));
    return {bytes.begin(), bytes.end()};
}

ProcessResult Scratch::run(const std::string& program, const std::vector<std::string>& arguments) const {
    std::string command = "cd ";
    command.append(for_shell(folder_)).append("&& env -u DISPLAY -u WAYLAND_DISPLAY ");
    command += for_shell("XDG_DATA_HOME=" + path(".player"));
    command += for_shell(TALUS_BINARY_DIR "/bin/" + program);
    for (const std::string& argument : arguments) command += for_shell(argument);
    const int result = std::system((command + "</dev/null >.output 2>.messages").c_str());
    return {WIFEXITED(result) ? WEXITSTATUS(result) : 128 + WTERMSIG(result), read(".output"), read(".messages")};
}

}  // namespace talus::test
