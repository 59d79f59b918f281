
use builtin;
use str;

set edit:completion:arg-completer[guohezu] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'guohezu'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'guohezu'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand count 'Print the number of paths, exactly or under a modulus'
            cand show 'Draw the board, in text or as SVG'
            cand explain 'Explain the count with this board''s own numbers'
            cand paths 'List the paths, pick one by number, or draw at random'
            cand check 'Run a solution, find a small failing input, name the mistake'
            cand diagnose 'Name the mistake behind one wrong answer or table'
            cand gen 'Write test data that exposes every known mistake'
            cand audit 'Verify test data and list the mistakes it lets through'
            cand completions 'Print a shell''s completion script'
            cand man 'Print the manual page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'guohezu;count'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y from a file; - is standard input'
            cand --input 'Read N M X Y from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --mod 'Print the count modulo P, from 1 to 1e18, such as 1e9+7'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;show'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y from a file; - is standard input'
            cand --input 'Read N M X Y from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --path 'Draw a path, given as D (down) and R (right)'
            cand --width 'Cut a wider board into panels; the default is the terminal''s width'
            cand --window 'Show only this part, corners included, with the whole board''s counts'
            cand --json 'Print JSON, one object a line'
            cand --grid 'Show the number of paths from A to each point'
            cand --through 'Instead, show the number of whole A-to-B paths through each point, shaded by share'
            cand --svg 'Print the picture as SVG'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;explain'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y from a file; - is standard input'
            cand --input 'Read N M X Y from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --at 'Explain this point instead of the target'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;paths'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand -i 'Read N M X Y from a file; - is standard input'
            cand --input 'Read N M X Y from a file; - is standard input'
            cand --map 'Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1'
            cand --points 'Read H W K, then K closed cells, counted from 1'
            cand --horse 'Add a horse; may repeat'
            cand --block 'Close one point; may repeat'
            cand --limit 'List the first K paths; the default is 20'
            cand --nth 'Print path number K, from 1 and of any size'
            cand --random 'Draw K paths, uniformly and with replacement'
            cand --seed 'Make --random repeatable'
            cand --json 'Print JSON, one object a line'
            cand --all 'List every path'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;check'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --time-limit 'The time for each run; the default is 1'
            cand --file-io 'Run in a temporary folder with NAME.in, and read NAME.out'
            cand --jobs 'How many runs at once; the default is one for each core'
            cand --seed 'Choose other cases; the default is 0'
            cand --max 'The largest N, M, X and Y; the default is 20, and some judges use 15'
            cand --json 'Print JSON, one object a line'
            cand --all 'Run every input, not a few hundred chosen ones'
            cand --strict 'Include inputs with a closed start, which Luogu promises not to use'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;diagnose'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --got 'The answer that a solution gave; it may be negative'
            cand --table 'The table that it printed, N+1 rows of M+1 numbers; - is standard input'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;gen'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --cases 'How many cases; the default is 10'
            cand --seed 'Choose other cases; the default is 0'
            cand --max 'The largest N, M, X and Y; the default is 20, and some judges use 15'
            cand --json 'Print JSON, one object a line'
            cand --strict 'Include inputs with a closed start, which Luogu promises not to use'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;audit'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --max 'The largest N, M, X and Y; the default is 20, and some judges use 15'
            cand --json 'Print JSON, one object a line'
            cand --strict 'Include inputs with a closed start, which Luogu promises not to use'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;completions'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;man'= {
            cand --color 'Use colour: auto (the default), always or never'
            cand --lang 'The language: en or zh (中文); else GUOHEZU_LANG, else the system''s'
            cand --json 'Print JSON, one object a line'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'guohezu;help'= {
            cand count 'Print the number of paths, exactly or under a modulus'
            cand show 'Draw the board, in text or as SVG'
            cand explain 'Explain the count with this board''s own numbers'
            cand paths 'List the paths, pick one by number, or draw at random'
            cand check 'Run a solution, find a small failing input, name the mistake'
            cand diagnose 'Name the mistake behind one wrong answer or table'
            cand gen 'Write test data that exposes every known mistake'
            cand audit 'Verify test data and list the mistakes it lets through'
            cand completions 'Print a shell''s completion script'
            cand man 'Print the manual page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'guohezu;help;count'= {
        }
        &'guohezu;help;show'= {
        }
        &'guohezu;help;explain'= {
        }
        &'guohezu;help;paths'= {
        }
        &'guohezu;help;check'= {
        }
        &'guohezu;help;diagnose'= {
        }
        &'guohezu;help;gen'= {
        }
        &'guohezu;help;audit'= {
        }
        &'guohezu;help;completions'= {
        }
        &'guohezu;help;man'= {
        }
        &'guohezu;help;help'= {
        }
    ]
    $completions[$command]
}
