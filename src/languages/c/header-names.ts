/*
 * The names in the ISO C and common POSIX headers, as glibc 2.36 has them with `_GNU_SOURCE`, which C++ always sets.
 * Families that `library.ts` matches by pattern are left out.
 */

export const MACROS = `
  ACCESSPERMS AIO_PRIO_DELTA_MAX ALLPERMS BIG_ENDIAN BOOL_MAX BOOL_WIDTH BUFSIZ BYTE_ORDER CHARCLASS_NAME_MAX CHAR_BIT
  CHAR_MAX CHAR_MIN CHAR_WIDTH CLOCKS_PER_SEC CLOSE_RANGE_CLOEXEC CLOSE_RANGE_UNSHARE COLL_WEIGHTS_MAX CSIGNAL
  DECIMAL_DIG DEFFILEMODE DELAYTIMER_MAX DTTOIF E2BIG EACCES EADDRINUSE EADDRNOTAVAIL EADV EAFNOSUPPORT EAGAIN
  EALREADY EBADE EBADF EBADFD EBADMSG EBADR EBADRQC EBADSLT EBFONT EBUSY ECANCELED ECHILD ECHRNG ECOMM ECONNABORTED
  ECONNREFUSED ECONNRESET EDEADLK EDEADLOCK EDESTADDRREQ EDOM EDOTDOT EDQUOT EEXIST EFAULT EFBIG EHOSTDOWN
  EHOSTUNREACH EHWPOISON EIDRM EILSEQ EINPROGRESS EINTR EINVAL EIO EISCONN EISDIR EISNAM EKEYEXPIRED EKEYREJECTED
  EKEYREVOKED EL2HLT EL2NSYNC EL3HLT EL3RST ELIBACC ELIBBAD ELIBEXEC ELIBMAX ELIBSCN ELNRNG ELOOP EMEDIUMTYPE EMFILE
  EMLINK EMSGSIZE EMULTIHOP ENAMETOOLONG ENAVAIL ENETDOWN ENETRESET ENETUNREACH ENFILE ENOANO ENOBUFS ENOCSI ENODATA
  ENODEV ENOENT ENOEXEC ENOKEY ENOLCK ENOLINK ENOMEDIUM ENOMEM ENOMSG ENONET ENOPKG ENOPROTOOPT ENOSPC ENOSR ENOSTR
  ENOSYS ENOTBLK ENOTCONN ENOTDIR ENOTEMPTY ENOTNAM ENOTRECOVERABLE ENOTSOCK ENOTSUP ENOTTY ENOTUNIQ ENXIO EOF
  EOPNOTSUPP EOVERFLOW EOWNERDEAD EPERM EPFNOSUPPORT EPIPE EPROTO EPROTONOSUPPORT EPROTOTYPE ERANGE EREMCHG EREMOTE
  EREMOTEIO ERESTART ERFKILL EROFS ESHUTDOWN ESOCKTNOSUPPORT ESPIPE ESRCH ESRMNT ESTALE ESTRPIPE ETIME ETIMEDOUT
  ETOOMANYREFS ETXTBSY EUCLEAN EUNATCH EUSERS EWOULDBLOCK EXDEV EXFULL EXIT_FAILURE EXIT_SUCCESS EXPR_NEST_MAX FAPPEND
  FASYNC FFSYNC FILENAME_MAX FNDELAY FNONBLOCK FOPEN_MAX F_ADD_SEALS F_DUPFD F_DUPFD_CLOEXEC F_EXLCK F_GETFD F_GETFL
  F_GETLEASE F_GETLK F_GETLK64 F_GETOWN F_GETOWN_EX F_GETPIPE_SZ F_GETSIG F_GET_FILE_RW_HINT F_GET_RW_HINT F_GET_SEALS
  F_LOCK F_NOTIFY F_OFD_GETLK F_OFD_SETLK F_OFD_SETLKW F_OK F_RDLCK F_SEAL_FUTURE_WRITE F_SEAL_GROW F_SEAL_SEAL
  F_SEAL_SHRINK F_SEAL_WRITE F_SETFD F_SETFL F_SETLEASE F_SETLK F_SETLK64 F_SETLKW F_SETLKW64 F_SETOWN F_SETOWN_EX
  F_SETPIPE_SZ F_SETSIG F_SET_FILE_RW_HINT F_SET_RW_HINT F_SHLCK F_TEST F_TLOCK F_ULOCK F_UNLCK F_WRLCK HOST_NAME_MAX
  IFTODT INFINITY IOV_MAX LINE_MAX LITTLE_ENDIAN LLONG_MAX LLONG_MIN LLONG_WIDTH LOGIN_NAME_MAX LONG_BIT LONG_LONG_MAX
  LONG_LONG_MIN LONG_MAX LONG_MIN LONG_WIDTH L_INCR L_SET L_XTND L_ctermid L_cuserid L_tmpnam MATH_ERREXCEPT
  MATH_ERRNO MAXFLOAT MAXNAMLEN MAX_CANON MAX_HANDLE_SZ MAX_INPUT MB_CUR_MAX MB_LEN_MAX MINSIGSTKSZ MOD_CLKA MOD_CLKB
  MOD_ESTERROR MOD_FREQUENCY MOD_MAXERROR MOD_MICRO MOD_NANO MOD_OFFSET MOD_STATUS MOD_TAI MOD_TIMECONST MQ_PRIO_MAX
  M_1_PI M_2_PI M_2_SQRTPI M_ARENA_MAX M_ARENA_TEST M_CHECK_ACTION M_E M_GRAIN M_KEEP M_LN10 M_LN2 M_LOG10E M_LOG2E
  M_MMAP_MAX M_MMAP_THRESHOLD M_MXFAST M_NLBLKS M_PERTURB M_PI M_PI_2 M_PI_4 M_SQRT1_2 M_SQRT2 M_TOP_PAD
  M_TRIM_THRESHOLD NAME_MAX NAN NDEBUG NFDBITS NGREG NGROUPS_MAX NSIG NULL NZERO O_ACCMODE O_APPEND O_ASYNC O_CLOEXEC
  O_CREAT O_DIRECT O_DIRECTORY O_DSYNC O_EXCL O_FSYNC O_LARGEFILE O_NDELAY O_NOATIME O_NOCTTY O_NOFOLLOW O_NONBLOCK
  O_PATH O_RDONLY O_RDWR O_RSYNC O_SYNC O_TMPFILE O_TRUNC O_WRONLY PATH_MAX PDP_ENDIAN PIPE_BUF PTRDIFF_MAX
  PTRDIFF_MIN PTRDIFF_WIDTH P_tmpdir RAND_MAX RE_DUP_MAX RTSIG_MAX RWF_WRITE_LIFE_NOT_SET R_OK SCHAR_MAX SCHAR_MIN
  SCHAR_WIDTH SEM_FAILED SEM_VALUE_MAX SHRT_MAX SHRT_MIN SHRT_WIDTH SIGABRT SIGALRM SIGBUS SIGCHLD SIGCLD SIGCONT
  SIGFPE SIGHUP SIGILL SIGINT SIGIO SIGIOT SIGKILL SIGPIPE SIGPOLL SIGPROF SIGPWR SIGQUIT SIGRTMAX SIGRTMIN SIGSEGV
  SIGSTKFLT SIGSTKSZ SIGSTOP SIGSYS SIGTERM SIGTRAP SIGTSTP SIGTTIN SIGTTOU SIGURG SIGUSR1 SIGUSR2 SIGVTALRM SIGWINCH
  SIGXCPU SIGXFSZ SIZE_MAX SIZE_WIDTH SNAN SNANF SNANL SSIZE_MAX SS_DISABLE SS_ONSTACK STDERR_FILENO STDIN_FILENO
  STDOUT_FILENO S_BLKSIZE S_IEXEC S_IFBLK S_IFCHR S_IFDIR S_IFIFO S_IFLNK S_IFMT S_IFREG S_IFSOCK S_IREAD S_IRGRP
  S_IROTH S_IRUSR S_IRWXG S_IRWXO S_IRWXU S_ISBLK S_ISCHR S_ISDIR S_ISFIFO S_ISGID S_ISLNK S_ISREG S_ISSOCK S_ISUID
  S_ISVTX S_IWGRP S_IWOTH S_IWRITE S_IWUSR S_IXGRP S_IXOTH S_IXUSR S_TYPEISMQ S_TYPEISSEM S_TYPEISSHM
  TEMP_FAILURE_RETRY TIMER_ABSTIME TIMESPEC_TO_TIMEVAL TIMEVAL_TO_TIMESPEC TIME_UTC TMP_MAX TTY_NAME_MAX UCHAR_MAX
  UCHAR_WIDTH ULLONG_MAX ULLONG_WIDTH ULONG_LONG_MAX ULONG_MAX ULONG_WIDTH USHRT_MAX USHRT_WIDTH UTIME_NOW UTIME_OMIT
  WAIT_ANY WAIT_MYPGRP WCHAR_MAX WCHAR_MIN WCHAR_WIDTH WCONTINUED WCOREDUMP WCOREFLAG WEOF WEXITED WEXITSTATUS
  WIFCONTINUED WIFEXITED WIFSIGNALED WIFSTOPPED WINT_MAX WINT_MIN WINT_WIDTH WNOHANG WNOWAIT WORD_BIT WSTOPPED
  WSTOPSIG WTERMSIG WUNTRACED W_EXITCODE W_OK W_STOPCODE X_OK alloca assert assert_perror be16toh be32toh be64toh
  d_fileno errno fpclassify htobe16 htobe32 htobe64 htole16 htole32 htole64 isalnum isalpha isascii isblank iscntrl
  isdigit isfinite isgraph isgreater isgreaterequal isinf isless islessequal islessgreater islower isnan isnormal
  isprint ispunct isspace issubnormal isunordered isupper isxdigit le16toh le32toh le64toh linux math_errhandling
  no_argument offsetof optional_argument pthread_cleanup_pop pthread_cleanup_pop_restore_np pthread_cleanup_push
  pthread_cleanup_push_defer_np required_argument sa_handler sa_sigaction sched_priority setjmp si_addr si_addr_lsb
  si_arch si_band si_call_addr si_fd si_int si_lower si_overrun si_pid si_pkey si_ptr si_status si_stime si_syscall
  si_timerid si_uid si_upper si_utime si_value sigev_notify_attributes sigev_notify_function sigmask signbit sigsetjmp
  st_atime st_ctime st_mtime stderr stdin stdout strdupa strndupa timeradd timerclear timercmp timerisset timersub
  toascii unix va_arg va_copy va_end va_start`;

/** Functions, types and objects. */
export const DECLARED = `
  DIR FILE F_OWNER_GID F_OWNER_PGRP F_OWNER_PID F_OWNER_TID P_ALL P_PGID P_PID P_PIDFD a64l abort abs accept access
  acct acos acosf acosh acoshf acoshl acosl adjtime alarm aligned_alloc alphasort arc4random arc4random_buf
  arc4random_uniform asctime asin asinf asinh asinhf asinhl asinl asprintf at_quick_exit atan atan2 atan2f atan2l
  atanf atanh atanhf atanhl atanl atexit atof atoi atol atoll basename bcmp bcopy bind bind_textdomain_codeset
  bindtextdomain blkcnt64_t blkcnt_t blksize_t brk bsearch btowc bzero c16rtomb c32rtomb c8rtomb caddr_t calloc
  canonicalize canonicalize_file_name canonicalizef canonicalizel cbrt cbrtf cbrtl ceil ceilf ceill chdir chmod chown
  chroot clearenv clearerr clock clock_adjtime clock_getcpuclockid clock_getres clock_gettime clock_nanosleep
  clock_settime clock_t clockid_t clone close close_range closedir closefrom comparison_fn_t confstr connect
  cookie_close_function_t cookie_io_functions_t cookie_read_function_t cookie_seek_function_t cookie_write_function_t
  copy_file_range copysign copysignf copysignl cos cosf cosh coshf coshl cosl cpu_set_t creat crypt ctermid ctime
  cuserid daddl daddr_t daemon daylight dcgettext dcngettext ddivl dev_t dfmal dgettext difftime dirent dirfd dirname
  div div_t dmull dngettext double_t dprintf drand48 drand48_data drem dremf dreml dsqrtl dsubl dup dup2 dup3
  duplocale dysize eaccess ecvt endusershell environ erand48 erf erfc erfcf erfcl erff erfl error_t euidaccess execl
  execle execlp execv execve execveat execvp execvpe exit exp exp10 exp10f exp10l exp2 exp2f exp2l expf expl
  explicit_bzero expm1 expm1f expm1l f_owner_ex fabs fabsf fabsl faccessat fadd faddl fallocate fchdir fchmod fchmodat
  fchown fchownat fclose fcloseall fcntl fcvt fd_mask fd_set fdatasync fdim fdimf fdiml fdiv fdivl fdopen fdopendir
  feclearexcept fedisableexcept feenableexcept fegetenv fegetexcept fegetexceptflag fegetmode fegetround feholdexcept
  femode_t fenv_t feof feraiseexcept ferror fesetenv fesetexcept fesetexceptflag fesetmode fesetround fetestexcept
  fetestexceptflag feupdateenv fexcept_t fexecve fflush ffma ffmal ffs ffsl ffsll fgetc fgetpos fgets fgetwc fgetws
  file_handle fileno finite finitef finitel float_t flock flockfile floor floorf floorl fma fmaf fmal fmax fmaxf
  fmaximum fmaximum_mag fmaximum_mag_num fmaximum_mag_numf fmaximum_mag_numl fmaximum_magf fmaximum_magl fmaximum_num
  fmaximum_numf fmaximum_numl fmaximumf fmaximuml fmaxl fmaxmag fmaxmagf fmaxmagl fmemopen fmin fminf fminimum
  fminimum_mag fminimum_mag_num fminimum_mag_numf fminimum_mag_numl fminimum_magf fminimum_magl fminimum_num
  fminimum_numf fminimum_numl fminimumf fminimuml fminl fminmag fminmagf fminmagl fmod fmodf fmodl fmul fmull fopen
  fopencookie fork fpathconf fpos64_t fpos_t fpregset_t fprintf fputc fputs fputwc fputws fread free freelocale
  freopen frexp frexpf frexpl fromfp fromfpf fromfpl fromfpx fromfpxf fromfpxl fsblkcnt64_t fsblkcnt_t fscanf fseek
  fseeko fsetpos fsfilcnt64_t fsfilcnt_t fsid_t fsqrt fsqrtl fstat fstatat fsub fsubl fsync ftell ftello ftruncate
  ftrylockfile funlockfile futimens futimes futimesat fwide fwprintf fwrite fwscanf gamma gammaf gammal gcvt
  get_current_dir_name getc getchar getcpu getcwd getdate getdate_err getdelim getdents64 getdirentries getdomainname
  getdtablesize getegid getentropy getenv geteuid getgid getgroups gethostid gethostname getitimer getline getloadavg
  getlogin getopt getopt_long getopt_long_only getpagesize getpass getpayload getpayloadf getpayloadl getpgid getpgrp
  getpid getppid getpt getresgid getresuid getsid getsubopt gettext gettid gettimeofday getuid getumask getusershell
  getw getwc getwchar getwd gid_t gmtime grantpt greg_t gregset_t group_member gsignal hypot hypotf hypotl id_t
  idtype_t ilogb ilogbf ilogbl imaxabs imaxdiv imaxdiv_t index initstate ino64_t ino_t int16_t int32_t int64_t int8_t
  int_fast16_t int_fast32_t int_fast64_t int_fast8_t int_least16_t int_least32_t int_least64_t int_least8_t intmax_t
  intptr_t ioctl iovec isatty iscanonical isctype iseqsig isinff isinfl isnanf isnanl issignaling iswalnum iswalpha
  iswblank iswcntrl iswctype iswdigit iswgraph iswlower iswprint iswpunct iswspace iswupper iswxdigit iszero
  itimerspec itimerval j0 j0f j0l j1 j1f j1l jmp_buf jn jnf jnl jrand48 key_t kill killpg l64a labs lchmod lchown
  lcong48 lconv ldexp ldexpf ldexpl ldiv ldiv_t lerp lgamma lgammaf lgammal link linkat listen llabs lldiv lldiv_t
  llogb llogbf llogbl llrint llrintf llrintl llround llroundf llroundl locale_t localeconv localtime lockf lockf64
  loff_t log log10 log10f log10l log1p log1pf log1pl log2 log2f log2l logb logbf logbl logf logl longjmp lrand48 lrint
  lrintf lrintl lround lroundf lroundl lseek lstat lutimes mallinfo mallinfo2 malloc malloc_info malloc_stats
  malloc_trim malloc_usable_size mallopt max_align_t mblen mbrlen mbrtoc16 mbrtoc32 mbrtoc8 mbrtowc mbsinit mbsnrtowcs
  mbsrtowcs mbstate_t mbstowcs mbtowc mcontext_t memalign memccpy memchr memcmp memcpy memfrob memmem memmove mempcpy
  memrchr memset mkdir mkdirat mkdtemp mkfifo mkfifoat mknod mknodat mkostemp mkostemps mkstemp mkstemps mktemp mktime
  mmap mode_t modf modff modfl mrand48 munmap name_to_handle_at nan nanf nanl nanosleep nearbyint nearbyintf
  nearbyintl newlocale nextafter nextafterf nextafterl nextdown nextdownf nextdownl nexttoward nexttowardf nexttowardl
  nextup nextupf nextupl ngettext nice nlink_t nrand48 nullptr_t obstack obstack_printf obstack_vprintf off64_t off_t
  on_exit open open_by_handle_at open_memstream open_wmemstream openat opendir optarg opterr optind option optopt
  pathconf pause pclose perror pid_t pipe pipe2 poll popen pow powf powl pread printf profil program_invocation_name
  program_invocation_short_name pselect psiginfo psignal ptrdiff_t ptsname putc putchar putenv puts putw putwc
  putwchar pvalloc pwrite qecvt qfcvt qgcvt qsort quad_t quick_exit raise rand random random_data rawmemchr read
  readahead readdir readlink readlinkat realloc reallocarray realpath recv recvfrom regcomp regex_t regexec register_t
  remainder remainderf remainderl remove remquo remquof remquol rename renameat renameat2 revoke rewind rewinddir
  rindex rint rintf rintl rmdir round roundeven roundevenf roundevenl roundf roundl rpmatch rusage sbrk scalb scalbf
  scalbl scalbln scalblnf scalblnl scalbn scalbnf scalbnl scandir scandirat scanf secure_getenv seed48 seekdir select
  sem_clockwait sem_close sem_destroy sem_getvalue sem_init sem_open sem_post sem_t sem_timedwait sem_trywait
  sem_unlink sem_wait send sendto setbuf setbuffer setdomainname setegid setenv seteuid setgid sethostid sethostname
  setitimer setlinebuf setlocale setlogin setns setpayload setpayloadf setpayloadl setpayloadsig setpayloadsigf
  setpayloadsigl setpgid setpgrp setregid setresgid setresuid setreuid setsid setstate settimeofday setuid
  setusershell setvbuf shutdown sig_atomic_t sig_t sigabbrev_np sigaction sigaddset sigaltstack sigandset sigblock
  sigcontext sigdelset sigdescr_np sigemptyset sigevent sigevent_t sigfillset siggetmask sighandler_t sighold
  sigignore siginfo_t siginterrupt sigisemptyset sigismember sigjmp_buf siglongjmp signal signgam significand
  significandf significandl sigorset sigpause sigpending sigprocmask sigqueue sigrelse sigreturn sigset sigset_t
  sigsetmask sigstack sigsuspend sigtimedwait sigval sigval_t sigwait sigwaitinfo sin sincos sincosf sincosl sinf sinh
  sinhf sinhl sinl size_t sleep snprintf socket socklen_t splice sprintf sqrt sqrtf sqrtl srand srand48 srandom sscanf
  ssignal ssize_t stack_t stat statx statx_timestamp stpcpy stpncpy strcasecmp strcasestr strcat strchr strchrnul
  strcmp strcoll strcpy strcspn strdup strerror strerrordesc_np strerrorname_np strfromd strfromf strfromf128
  strfromf32 strfromf32x strfromf64 strfromf64x strfroml strfry strftime strlen strncasecmp strncat strncmp strncpy
  strndup strnlen strpbrk strptime strrchr strsep strsignal strspn strstr strtod strtof strtof128 strtof32 strtof32x
  strtof64 strtof64x strtoimax strtok strtol strtold strtoll strtoq strtoul strtoull strtoumax strtouq strverscmp
  strxfrm suseconds_t swab swprintf swscanf symlink symlinkat sync sync_file_range syncfs syscall sysconf system
  sysv_signal tan tanf tanh tanhf tanhl tanl tcgetpgrp tcsetpgrp tee telldir tempnam textdomain tgamma tgammaf tgammal
  tgkill time time_t timegm timelocal timer_create timer_delete timer_getoverrun timer_gettime timer_settime timer_t
  timespec timespec_get timespec_getres timeval timex timezone tm tmpfile tmpnam tolower totalorder totalorderf
  totalorderl totalordermag totalordermagf totalordermagl toupper towctrans towlower towupper trunc truncate truncf
  truncl ttyname ttyslot tzname tzset u_char u_int u_int16_t u_int32_t u_int64_t u_int8_t u_long u_quad_t u_short
  ualarm ucontext_t ufromfp ufromfpf ufromfpl ufromfpx ufromfpxf ufromfpxl uid_t uint uint16_t uint32_t uint64_t
  uint8_t uint_fast16_t uint_fast32_t uint_fast64_t uint_fast8_t uint_least16_t uint_least32_t uint_least64_t
  uint_least8_t uintmax_t uintptr_t ulong umask ungetc ungetwc unlink unlinkat unlockpt unsetenv unshare useconds_t
  uselocale ushort usleep utimensat utimes va_list valloc vasprintf vdprintf versionsort vfork vfprintf vfscanf
  vfwprintf vfwscanf vhangup vmsplice vprintf vscanf vsnprintf vsprintf vsscanf vswprintf vswscanf vwprintf vwscanf
  wait wait3 wait4 waitid waitpid wcpcpy wcpncpy wcrtomb wcscasecmp wcscat wcschr wcschrnul wcscmp wcscoll wcscpy
  wcscspn wcsdup wcsftime wcslen wcsncasecmp wcsncat wcsncmp wcsncpy wcsnlen wcsnrtombs wcspbrk wcsrchr wcsrtombs
  wcsspn wcsstr wcstod wcstof wcstof128 wcstof32 wcstof32x wcstof64 wcstof64x wcstoimax wcstok wcstol wcstold wcstoll
  wcstombs wcstoq wcstoul wcstoull wcstoumax wcstouq wcswcs wcswidth wcsxfrm wctob wctomb wctrans wctrans_t wctype
  wctype_t wcwidth wint_t wmemchr wmemcmp wmemcpy wmemmove wmempcpy wmemset wprintf write wscanf y0 y0f y0l y1 y1f y1l
  yn ynf ynl`;
