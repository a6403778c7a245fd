include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/scalelaw)
install(TARGETS scalelaw EXPORT scalelaw-targets)
foreach(layer numerics theory shift experiments queries proofs_check figures)
  install(TARGETS scalelaw_${layer} EXPORT scalelaw-targets)
endforeach()

# The public headers, and what they include.
file(STRINGS cmake/public-headers.txt pending)
set(installed)
while(pending)
  list(POP_FRONT pending header)
  if(NOT header IN_LIST installed)
    list(APPEND installed ${header})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scalelaw/${folder})
    file(STRINGS ${header} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "#include \"(.*)\"" "\\1")
    list(APPEND pending ${includes})
  endif()
endwhile()

install(EXPORT scalelaw-targets NAMESPACE scalelaw:: DESTINATION ${package_folder})
write_basic_package_version_file(scalelaw-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/scalelaw-config.cmake cmake/dependencies.cmake ${PROJECT_BINARY_DIR}/scalelaw-config-version.cmake
        DESTINATION ${package_folder})
install(FILES README.md CHANGELOG.md LICENSE CITATION.cff TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES proofs_check/paper.toml DESTINATION ${CMAKE_INSTALL_DATADIR}/scalelaw)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/scalelaw USE_SOURCE_PERMISSIONS
        PATTERN __pycache__ EXCLUDE)

# The libraries are static, so whoever links them needs the development packages too.
file(STRINGS cmake/packages.txt depends REGEX "^library: ")
string(REGEX REPLACE ";?library: | " ", " depends "${depends}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot-qt | gnuplot-x11${depends}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The scalelaw authors")
set(CPACK_STRIP_FILES ON)
include(CPack)
