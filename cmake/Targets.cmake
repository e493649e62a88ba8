# Compiler settings that all of the project's targets share, and the two ways to declare one.

option(TALUS_WERROR "Treat compiler warnings as errors" OFF)
option(TALUS_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(TALUS_UNITY "Compile each library as one file, which is quicker from cold but slower after an edit" ON)
option(TALUS_PRECOMPILE "Precompile the standard headers, which is quicker but hides a missing include" OFF)

add_library(talus_options INTERFACE)
target_include_directories(talus_options INTERFACE ${PROJECT_SOURCE_DIR}/Source_Files ${PROJECT_SOURCE_DIR}/tools)
if(MSVC)
    target_compile_options(talus_options INTERFACE /utf-8 /fp:strict)
    target_compile_definitions(talus_options INTERFACE NOMINMAX)
else()
    # Indices are signed (-1 is "none", as in the files), and designated initialisers leave fields at their defaults.
    target_compile_options(talus_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
    # A fused multiply-add rounds differently, and would make planes and art depend on the processor.
    target_compile_options(talus_options INTERFACE -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # At -O3 it sees overlapping copies and unset members inside std::string where there are none.
    target_compile_options(talus_options INTERFACE -Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ collects its own garbage less often with a larger heap (in kB), which shortens a unity build.
    target_compile_options(talus_options INTERFACE "SHELL:--param ggc-min-heapsize=1000000")
endif()
if(TALUS_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(talus_options INTERFACE ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(talus_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(talus_options INTERFACE ${sanitizers})
endif()
if(TALUS_PRECOMPILE)
    target_precompile_headers(talus_options INTERFACE
        <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string> <vector> <fmt/core.h>)
endif()
if(TALUS_WERROR)
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

# talus_sources(VARIABLE [EXCEPT regex]) lists the .cpp files in and under this folder. The regex sees each path from
# the folder on, with its leading slash.
function(talus_sources variable)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "")
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(TRANSFORM found PREPEND /)
    if(arg_EXCEPT)
        list(FILTER found EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    list(TRANSFORM found PREPEND ${CMAKE_CURRENT_SOURCE_DIR})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# talus_release_optimisation(FLAG target...) lowers the release build's -O3 for code that is not hot, to compile sooner.
function(talus_release_optimisation flag)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:${flag}>)
    endforeach()
endfunction()

# talus_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...])
function(talus_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(${name} STATIC ${arg_SOURCES})
    # Most of a file's compile time goes on headers and templates, which a unity build compiles once for the library.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${TALUS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${name} PUBLIC talus_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# talus_program(NAME SOURCES file... [PRIVATE target...])
function(talus_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PRIVATE")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${TALUS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    if(MSVC)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/utf8.manifest)
    elseif(MINGW)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/utf8.rc)
    endif()
    target_link_libraries(${name} PRIVATE talus_options ${arg_PRIVATE})
endfunction()
