# Every build runs the generators of art and sound, so they get options for speed. None changes a result.
function(talus_optimise_generator target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O2>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_compile_options(${target} PRIVATE -fno-math-errno -fno-trapping-math)
        # They are not installed, so they may need this machine's instructions.
        if(NOT CMAKE_CROSSCOMPILING AND EXISTS /proc/cpuinfo)
            file(STRINGS /proc/cpuinfo has_avx2 REGEX " avx2" LIMIT_COUNT 1)
            target_compile_options(${target} PRIVATE $<$<BOOL:${has_avx2}>:-mavx2>)
        endif()
    endif()
endfunction()
