# Names for generated people and nicknames for generated clubs, by ISO 3166 country code and
# separated by commas. countries.yaml says whose names a country without its own borrows.
AL:
  first: Agron, Alban, Altin, Andi, Arben, Ardit, Arian, Armand, Besnik, Bledar, Dritan, Edmond,
    Elton, Endrit, Enea, Erion, Ervin, Fatos, Florian, Genti, Gëzim, Ilir, Klajdi, Kreshnik, Ledion,
    Luan, Redon, Shpëtim, Sokol, Valon
  last: Ahmeti, Bajrami, Balla, Bardhi, Basha, Beqiri, Berisha, Brahimi, Bushati, Cani, Çela, Dedaj,
    Demiri, Dervishi, Doda, Duka, Elezi, Ferati, Frashëri, Gashi, Gjini, Gjoka, Hajdari, Halili,
    Hasani, Hoti, Hysa, Ismaili, Kaçi, Kastrati, Kelmendi, Kodra, Kola, Koçi, Krasniqi, Kuqi, Laçi,
    Leka, Lika, Lleshi, Marku, Mema, Meta, Muça, Murati, Ndoja, Nika, Osmani, Prenga, Prifti, Qosja,
    Rexha, Shehu, Sula, Tafa, Toska, Xhafa, Zeneli
  clubs: Shqiponjat, Ujqërit, Luanët, Ilirët, Skifterët, Arinjtë, Malësorët, Detarët, Dragonjtë,
    Pelikanët, Rrufetë, Kalorësit, Drerët, Farkëtarët, Petritët
AM:
  first: Aram, Armen, Arsen, Artur, Davit, Gevorg, Gor, Hayk, Hovhannes, Levon, Narek, Tigran,
    Vahan, Vardan
  last: Abrahamyan, Avetisyan, Babayan, Baghdasaryan, Danielyan, Galstyan, Gasparyan, Grigoryan,
    Hakobyan, Harutyunyan, Karapetyan, Manukyan, Melkonyan, Minasyan, Petrosyan, Poghosyan,
    Sahakyan, Vardanyan
AO:
  first: Abel, Adilson, Aníbal, Bráulio, Carlos, Celso, Délcio, Domingos, Edmilson, Edson, Elísio,
    Eusébio, Fidel, Gelson, Gilberto, Hélder, Hermenegildo, Ilídio, Jacinto, Joaquim, Leonel, Mauro,
    Milton, Nelson, Osvaldo, Paulo, Simão, Valdir, Wilson, Zeferino
  last: Afonso, Baptista, Bengui, Bumba, Caculo, Cafumana, Calunga, Camuenho, Candumbo, Capemba,
    Cassoma, Catumbela, Chipenda, Chivela, Cristóvão, Da Costa, Dala, Diogo, Domingos, Fortunato,
    Gaspar, Gingongo, Kiala, Kissanga, Lemos, Lourenço, Luvualu, Macaia, Malungo, Mateus, Mavinga,
    Muanza, Mucanda, Muteka, Ndala, Neto, Ngola, Nzinga, Paim, Panzo, Pascoal, Quiala, Quintas,
    Quissanga, Sabino, Samba, Sapalo, Sebastião, Tati, Tchissola, Van-Dúnem, Vunge, Xavier, Zola
  clubs: Palancas, Imbondeiros, Leopardos, Chitas, Búfalos, Pescadores, Garimpeiros, Flamingos,
    Pacaças, Trovões, Falcões, Gungas, Jacarés, Marimbas, Tubarões, Welwitschias, Hipopótamos
AR:
  first: Agustín, Bautista, Benjamín, Bruno, Damián, Emiliano, Esteban, Ezequiel, Facundo, Federico,
    Franco, Gastón, Germán, Gonzalo, Ignacio, Joaquín, Juan Cruz, Julián, Lautaro, Leandro,
    Lisandro, Lucas, Martín, Matías, Mauro, Maximiliano, Nahuel, Nicolás, Ramiro, Santiago, Santino,
    Thiago, Tomás, Valentín
  last: Acuña, Albornoz, Almirón, Altamirano, Arrieta, Barrionuevo, Basualdo, Benavídez, Bertolini,
    Bianchi, Bonetto, Bustos, Cabral, Cáceres, Carrizo, Castagna, Ceballos, Coronel, Correa, Cuello,
    D'Angelo, Echeverría, Farías, Ferrari, Ferreyra, Figueroa, Funes, Galarza, Gallo, Giordano,
    Godoy, Ibarra, Iriarte, Juárez, Ledesma, Leguizamón, Lucero, Luna, Maidana, Mansilla, Marchese,
    Medina, Molinari, Montenegro, Moyano, Ojeda, Olivera, Orellana, Páez, Paz, Pellegrino, Peralta,
    Pereyra, Ponce, Quiroga, Rinaldi, Roldán, Romano, Rossetti, Saavedra, Sosa, Soria, Toledo,
    Vallejos, Varela, Vera, Villagra, Zabala, Zanotti, Zárate
  clubs: Gauchos, Cóndores, Pamperos, Ñandúes, Yaguaretés, Caranchos, Baqueanos, Horneros, Zondas,
    Guanacos, Troperos, Teros, Ombúes, Yacarés, Matreros, Chimangos, Payadores, Reseros, Glaciares,
    Vicuñas, Sudestada
AT:
  first: Andreas, Benedikt, Bernhard, Christoph, Clemens, Dominik, Fabian, Florian, Georg, Gregor,
    Jakob, Johannes, Lorenz, Lukas, Manuel, Markus, Martin, Matthias, Maximilian, Michael, Moritz,
    Paul, Philipp, Raphael, Sebastian, Stefan, Thomas, Valentin
  last: Aigner, Auer, Baumgartner, Binder, Brandstätter, Brunner, Danner, Ebner, Eder, Egger,
    Fellner, Fuchs, Gasser, Gruber, Haider, Haslinger, Hauser, Hinteregger, Hofer, Holzer, Huemer,
    Kainz, Karner, Kofler, Kogler, Koller, Lackner, Lechner, Leitner, Lindner, Mayrhofer, Mitterer,
    Moser, Neubauer, Novak, Oberhauser, Pichler, Plattner, Pointner, Posch, Prohaska, Rainer,
    Reiter, Riegler, Schober, Schwaiger, Stadler, Steininger, Strasser, Thaler, Unger, Wallner,
    Wieser, Wimmer, Winkler, Zauner
  clubs: Gämsen, Adler, Murmeltiere, Föhn, Lipizzaner, Bergknappen, Steinadler, Dragoner, Lawinen,
    Husaren, Auerhähne, Gletscher, Lindwürmer, Winzer, Salzer, Bären, Hirsche
AU:
  first: Lachlan, Angus, Jack, Mitch, Harrison, Riley, Callum, Hamish, Fraser, Toby, Bailey, Beau,
    Blake, Brodie, Cooper, Darcy, Declan, Flynn, Hayden, Heath, Jarrod, Kai, Lewis, Ned, Oscar,
    Rhys, Rory, Tate, Ty, Zac
  last: Kearney, Pritchard, Doyle, Hanlon, Whitlam, Tierney, McGrath, Lockyer, Ashcroft, Dunstan,
    Cavanagh, Hartigan, Rourke, Pascoe, Treloar, Menzies, Ainsworth, Bannister, Barlow, Birrell,
    Brennan, Buckland, Cahill, Carmody, Chalmers, Clancy, Costello, Crowe, Dawes, Devlin, Donohue,
    Eastwood, Farrelly, Finnegan, Gleeson, Goddard, Halliday, Hannaford, Harcourt, Hennessy,
    Hocking, Keogh, Kilpatrick, Lanigan, Lindsay, Lonergan, Mahoney, Marsden, McInnes, Mulcahy,
    Nankervis, O'Rourke, Papalia, Penrose, Quigley, Radcliffe, Scanlon, Sheedy, Slattery, Stapleton,
    Tonkin, Trembath, Vella, Wakefield, Whelan, Woodhouse
  clubs: Dingoes, Stockmen, Goannas, Cockatoos, Bushrangers, Shearers, Kookaburras, Stingrays,
    Prospectors, Brumbies, Wedgetails, Lyrebirds, Barramundi, Swagmen, Southerlies, Wombats,
    Boomerangs, Lifesavers
AZ:
  first: Anar, Elchin, Elnur, Emin, Farid, Ilkin, Kamran, Murad, Nijat, Orkhan, Rashad, Ruslan,
    Tural, Vugar
  last: Abbasov, Aghayev, Babayev, Guliyev, Hajiyev, Hasanov, Huseynov, Ibrahimov, Ismayilov,
    Jafarov, Karimli, Mammadov, Mustafayev, Najafov, Rzayev, Safarov, Suleymanov, Valiyev
BA:
  first: Adis, Admir, Adnan, Aldin, Alen, Almir, Amar, Amer, Anel, Armin, Benjamin, Damir, Denis,
    Dženan, Edin, Eldar, Elvir, Emir, Faruk, Haris, Ismar, Jasmin, Kenan, Mirza, Muhamed, Nedim,
    Nermin, Samir, Senad, Tarik, Vedad, Zlatan
  last: Abazović, Ahmetović, Alagić, Alibašić, Avdić, Babić, Bajrić, Bašić, Begić, Bešlagić, Brkić,
    Čaušević, Čengić, Ćatić, Dedić, Delić, Demirović, Duraković, Đulić, Fazlić, Ferhatović, Hadžić,
    Halilović, Hasanović, Hodžić, Hrnjić, Huseinović, Ibrišević, Imamović, Jahić, Jukić, Kadić,
    Karić, Kovač, Kurtović, Lukić, Mahmutović, Mehić, Memić, Mešić, Mujić, Muratović, Omerović,
    Osmanović, Pašić, Ramić, Salihović, Selimović, Sinanović, Smajić, Softić, Spahić, Suljić,
    Šabanović, Tahirović, Terzić, Vuković, Zukić
  clubs: Zmajevi, Ljiljani, Vukovi, Medvjedi, Mostari, Kovači, Sokolovi, Rudari, Splavari, Orlovi,
    Risovi, Gorštaci, Vitezovi, Tornjaci, Slapovi, Munje, Jeleni
BG:
  first: Aleksandar, Angel, Anton, Asen, Atanas, Blagoy, Boris, Borislav, Boyan, Deyan, Dimitar,
    Emil, Georgi, Hristo, Iliya, Ivan, Ivaylo, Kaloyan, Kiril, Krasimir, Lyubomir, Martin, Milen,
    Nikolay, Petar, Plamen, Radoslav, Stanimir, Stoyan, Todor, Tsvetan, Yordan
  last: Aleksiev, Andonov, Angelov, Apostolov, Atanasov, Blagoev, Bonev, Borisov, Bozhkov, Damyanov,
    Denev, Dimov, Dinev, Dobrev, Donchev, Draganov, Enchev, Filipov, Ganchev, Genov, Gospodinov,
    Grigorov, Hristov, Iliev, Kamenov, Kirilov, Kolev, Kostadinov, Kovachev, Krastev, Lazarov,
    Manolov, Marinov, Markov, Mihaylov, Milanov, Minchev, Mitev, Mladenov, Naydenov, Nedelchev,
    Ognyanov, Panayotov, Pavlov, Penev, Petkov, Radev, Rusev, Simeonov, Slavov, Spasov, Stanev,
    Stoyanov, Tanev, Todorov, Tsvetkov, Valchev, Velikov, Yanev, Zhelev
  clubs: Lavove, Orli, Valtsi, Haydutsi, Sokoli, Mechki, Kukeri, Traki, Eleni, Kovachi, Risove,
    Zmeyove, Moryatsi, Garvani, Bizoni, Gligani, Shtarkeli
BR:
  first: Thiago, Rafael, Caio, Lucas, Matheus, Vinícius, Gustavo, Renan, Felipe, Otávio, Alisson,
    André, Bruno, Danilo, Davi, Diego, Douglas, Eduardo, Everton, Fábio, Gabriel, Guilherme,
    Henrique, Igor, João Pedro, Júlio, Leandro, Luan, Marcelo, Murilo, Pedro, Rodrigo, Samuel,
    Vítor, Wesley, Yuri
  last: Figueiredo, Nogueira, Cavalcanti, Siqueira, Macedo, Brandão, Peixoto, Teles, Queiroz,
    Furtado, Bezerra, Amaral, Albuquerque, Alencar, Andrade, Aragão, Arruda, Assunção, Azambuja,
    Barreto, Bastos, Bittencourt, Bonfim, Bueno, Caldeira, Camargo, Cardoso, Carneiro, Castilho,
    Chaves, Cordeiro, Dantas, Dorneles, Drummond, Esteves, Fagundes, Falcão, Feitosa, Fontes, Frota,
    Galvão, Godoy, Gouveia, Guimarães, Lacerda, Leite, Linhares, Maciel, Magalhães, Malta, Medeiros,
    Meireles, Mendonça, Mesquita, Moraes, Muniz, Nascimento, Paiva, Passos, Pimentel, Portela,
    Prado, Rangel, Rezende, Sabino, Salgado, Sampaio, Santana, Sarmento, Seixas, Silveira, Tavares,
    Toledo, Trindade, Uchoa, Valadão, Vasconcelos, Veloso, Viana, Zanetti
  clubs: Onças, Tucanos, Jangadeiros, Araras, Sucuris, Tamanduás, Carcarás, Bandeirantes, Capivaras,
    Jacarés, Tropeiros, Botos, Sabiás, Guarás, Piranhas, Vaqueiros, Gaviões, Jaguatiricas,
    Pampeiros, Trovões
BT:
  first: Dorji, Jigme, Karma, Kinley, Pema, Sangay, Sonam, Tashi, Tenzin, Ugyen
  last: Choden, Dendup, Dorji, Gyeltshen, Jamtsho, Lhendup, Namgyel, Norbu, Penjor, Phuntsho,
    Rinchen, Tobgay, Tshering, Wangchuk, Wangdi
BY:
  first: Aleh, Aliaksandr, Aliaksei, Andrei, Anton, Artsiom, Danila, Dzianis, Dzmitry, Hleb, Ihar,
    Ilya, Ivan, Kanstantsin, Kiryl, Maksim, Mikalai, Mikhail, Mikita, Pavel, Raman, Siarhei,
    Stanislau, Tsimafei, Uladzimir, Uladzislau, Vadzim, Vital, Yahor, Yauhen
  last: Astapenka, Babich, Baranouski, Bandarenka, Barysevich, Bialko, Bykau, Charniauski,
    Dashkevich, Drozd, Dubovik, Hancharou, Harbachou, Hrynkevich, Ivashkevich, Kachan, Kalinouski,
    Karpovich, Kavalenka, Kavaliou, Kazak, Kazlou, Klimovich, Korzun, Krauchanka, Kukharchyk,
    Kulesh, Lapko, Lukashevich, Makarevich, Marozau, Matskevich, Mazur, Melnik, Mikhnevich,
    Navitski, Novik, Paulovich, Piatrouski, Prakapenka, Rabtsevich, Ramanouski, Sakalou, Savitski,
    Shauchuk, Sidarovich, Stankevich, Tarasevich, Tsitou, Vasileuski, Vaitovich, Verameyenka,
    Yakubovich, Yarmolenka, Zaitsau, Zhuk
  clubs: Zubry, Busly, Vauki, Rysi, Babry, Lasi, Sokaly, Kavali, Vitsiazi, Zhurauli, Miadzvedzi,
    Tury, Arly, Malanki, Dziki, Krumkachy, Aleni
CA:
  first: Liam, Noah, Mathieu, Olivier, Tyler, Connor, Félix, Jaden, Nathan, Émile, Brody, Kieran,
    Cole, Dylan, Gabriel, Marc, Ryan, Samuel, Wyatt, Xavier
  last: Tremblay, Gagnon, MacLeod, Bouchard, Fraser, Lavoie, Sinclair, Pelletier, McTavish,
    Gauthier, Cormier, Beaulieu, Lachance, Kerrigan, Thibault, Ouellet, Rennie, Dufresne, Strachan,
    Mackie, Archambault, Bergeron, Boisvert, Chisholm, Desjardins, Gillis, Hebert, Lapointe,
    MacIsaac, Paquette, Sandhu, Sutherland
CD:
  first: Cédrick, Chancel, Dieudonné, Fiston, Glody, Héritier, Jonathan, Junior, Merveille, Patou,
    Prince, Trésor
  last: Bokila, Ilunga, Kabeya, Kalala, Kasongo, Kayembe, Loemba, Lokwa, Mabiala, Makiese, Malonga,
    Massamba, Mbuyi, Mukendi, Mulumba, Ngoma, Ngoyi, Nsimba, Tshibanda, Yakité
CH:
  first: Adrian, Andrin, Beat, Cédric, Dario, Fabian, Flavio, Florian, Gian, Jan, Joël, Jonas,
    Laurin, Livio, Loïc, Luca, Marco, Mathieu, Nico, Noah, Pascal, Reto, Roman, Sandro, Silvan,
    Simon, Urs, Yannick
  last: Aebischer, Ammann, Bachmann, Baumgartner, Berset, Bernasconi, Bianchi, Bieri, Blanc, Bonvin,
    Brügger, Bühler, Burri, Caduff, Camenzind, Chappuis, Cattaneo, Egli, Favre, Flückiger, Frei,
    Furrer, Gasser, Gerber, Gisler, Graber, Hänni, Hess, Hofstetter, Imhof, Jaquet, Kälin, Kunz,
    Lüthi, Maillard, Marti, Meier, Monney, Odermatt, Perret, Pittet, Rey, Rochat, Rüegg, Schaller,
    Stalder, Steffen, Stucki, Studer, Suter, Tanner, Vogt, Widmer, Wyss, Zbinden, Zürcher
  clubs: Alpina, Bise, Edelweiss, Glacier, Ibex, Lynx, Helvetia, Chamois, Avalanche, Arbalète,
    Aurora, Gotthard, Föhn, Orion, Castor, Milan, Chronos
CI:
  first: Armand, Arsène, Brice, Didier, Edem, Fabrice, Firmin, Hervé, Koffi, Kossi, Landry, Romaric,
    Serge, Yao
  last: Adjovi, Agbo, Ahoua, Akakpo, Amani, Amegan, Assi, Brou, Dossou, Gbaguidi, Gnahoré, Houngbo,
    Kouadio, Kouamé, Kouassi, Lawson, N'Guessan, Tano, Zadi, Zinsou
CM:
  first: Aristide, Blaise, Boris, Cédric, Christian, Franck, Gaël, Guy, Ghislain, Patrice, Rodrigue,
    Stéphane, Ulrich, Yannick
  last: Abanda, Atangana, Bekono, Ebanda, Ekani, Essomba, Fotso, Kamga, Mballa, Mbarga, Mengue,
    Ndong, Ngono, Nguema, Njoya, Obame, Onana, Owona, Tchoupo, Wandji
CN:
  first: Bin, Bo, Chao, Chenxi, Cheng, Dawei, Dong, Fei, Feng, Gang, Guang, Hai, Haoran, Haoyu,
    Hong, Jiahao, Jian, Jie, Jun, Junjie, Kai, Lei, Liang, Long, Minghao, Nan, Ping, Qiang, Run,
    Sheng, Tao, Tianyu, Wenbo, Xiang, Xiaolong, Xin, Yifan, Yong, Yuhang, Yuxuan, Zhen, Zhiqiang,
    Zihao, Ziming
  last: Bai, Cai, Cao, Chen, Cheng, Cui, Dai, Deng, Ding, Dong, Du, Duan, Fan, Fang, Feng, Fu, Gao,
    Gong, Gu, Guo, Han, Hao, He, Hou, Hu, Huang, Jia, Jiang, Jin, Kang, Kong, Lei, Li, Liang, Liao,
    Lin, Liu, Lu, Luo, Ma, Mao, Meng, Pan, Peng, Qian, Qin, Qiu, Ren, Shao, Shen, Shi, Song, Su,
    Sun, Tan, Tang, Tian, Wan, Wang, Wei, Wu, Xia, Xiao, Xie, Xiong, Xu, Xue, Yan, Yang, Ye, Yin,
    Yu, Yuan, Zeng, Zhang, Zhao, Zheng, Zhong, Zhou, Zhu, Zou
  clubs: Cranes, Pandas, Qilins, Phoenixes, Tides, Lanterns, Terracottas, Comets, Snow Leopards,
    Camels, Herons, Pagodas, Typhoons, Stallions, Archers, Carp, Yaks, Ibises, Sentinels, Kites,
    Takins
CU:
  first: Adrián, Alexei, Ariel, Dariel, Dayron, Eliecer, Ernesto, Frank, Geovanni, Lázaro, Leonel,
    Liván, Maikel, Michel, Noel, Orestes, Osmany, Osvaldo, Raidel, Reinier, Roberto, Rolando,
    Yadier, Yasmani, Yoandri, Yoel, Yordan, Yosvani, Yuniel, Yunior
  last: Abreu, Acosta, Alfonso, Almeida, Amador, Arencibia, Armenteros, Balmaseda, Benítez, Borrego,
    Caballero, Calzadilla, Carbonell, Cárdenas, Castellanos, Cepeda, Chávez, Cuesta, Despaigne,
    Duvergel, Echevarría, Estévez, Ferrer, Fonseca, Garcés, Guerra, Hechavarría, Isaac, Izquierdo,
    Labrada, Leyva, Linares, Lombillo, Machado, Mederos, Mesa, Milanés, Montalvo, Morejón, Noa,
    Oliva, Padrón, Pedroso, Peñalver, Pupo, Quesada, Reyes, Ricardo, Rondón, Sarduy, Socarrás,
    Tamayo, Urrutia, Valdés, Verdecia, Zayas, Zulueta
  clubs: Tocororos, Macheteros, Manatíes, Ciclones, Guajiros, Soneros, Jutías, Palmeros, Zunzunes,
    Corales, Mambises, Marlines, Tabaqueros, Flamencos, Manglares, Faros, Cañeros
CZ:
  first: Adam, Aleš, Daniel, David, Dominik, Filip, Jakub, Jan, Jaroslav, Jindřich, Jiří, Josef,
    Kryštof, Ladislav, Libor, Lukáš, Marek, Martin, Matěj, Michal, Milan, Ondřej, Patrik, Pavel,
    Petr, Radek, Šimon, Štěpán, Tomáš, Vít, Vojtěch, Zdeněk
  last: Bartoš, Beneš, Beran, Bláha, Blažek, Bureš, Čech, Čermák, Černý, Doležal, Dostál, Dušek,
    Dvořák, Fiala, Hájek, Havlíček, Holub, Horák, Hruška, Jelínek, Kadlec, Kolář, Konečný, Kopecký,
    Kovář, Král, Kratochvíl, Krejčíř, Kříž, Kučera, Liška, Mach, Malý, Mareš, Mašek, Moravec, Musil,
    Navrátil, Němec, Novotný, Pokorný, Polák, Pospíšil, Procházka, Růžička, Říha, Sedláček, Soukup,
    Staněk, Svoboda, Sýkora, Šimek, Štěpánek, Tichý, Urban, Valenta, Vaněk, Vlček, Vrba, Zeman
  clubs: Vlci, Rysi, Havrani, Kováři, Skláři, Sládci, Jestřábi, Jeleni, Medvědi, Rytíři, Kanci,
    Bobři, Horníci, Čápi, Draci, Kapři, Blesky
DE:
  first: Jonas, Lukas, Felix, Niklas, Tobias, Jannik, Florian, Leon, Till, Henrik, Malte, Sven,
    Alexander, Andreas, Anton, Bastian, Ben, Christoph, Daniel, David, Dominik, Elias, Emil, Fabian,
    Finn, Hannes, Jakob, Jan, Johannes, Julian, Kai, Kilian, Konstantin, Lars, Lennart, Linus,
    Marcel, Matthias, Max, Moritz, Nils, Oskar, Paul, Philipp, Robin, Simon, Tim, Tom
  last: Brandt, Krüger, Vogel, Lindner, Neumann, Seidel, Böhm, Reinhardt, Kessler, Winkler,
    Engelhardt, Sauer, Pfeiffer, Albrecht, Ziegler, Dietrich, Falk, Hagedorn, Möller, Rademacher,
    Steiner, Wendt, Ackermann, Arnold, Bachmann, Bauer, Baumann, Beck, Berger, Bergmann, Busch,
    Dörr, Ebert, Eckert, Engel, Fiedler, Franke, Freitag, Friedrich, Fuchs, Gerlach, Graf, Grimm,
    Haas, Hahn, Hartmann, Heinrich, Henke, Herrmann, Hoffmann, Horn, Huber, Jäger, Jansen, Kaiser,
    Keller, Kern, Köhler, König, Kraft, Kramer, Kuhn, Lang, Lehmann, Lorenz, Ludwig, Maurer,
    Mertens, Nagel, Otto, Peters, Pohl, Reuter, Richter, Ritter, Roth, Schäfer, Schenk, Schreiber,
    Schubert, Schuster, Schwarz, Sommer, Stahl, Stein, Thiel, Ulrich, Vetter, Voigt, Walter,
    Weidner, Wolff, Zimmer
  clubs: Wölfe, Falken, Hirsche, Bergleute, Luchse, Greifen, Schmiede, Kraniche, Dachse, Füchse,
    Lotsen, Ritter, Raben, Störche, Biber, Stürmer, Kometen, Habichte, Flößer, Wisente, Hanseaten,
    Turmfalken
DK:
  first: Anders, Andreas, Asger, Bjørn, Casper, Christian, Emil, Esben, Frederik, Gustav, Jacob,
    Jens, Jeppe, Jonas, Kasper, Kristian, Lasse, Mads, Magnus, Malthe, Mathias, Mikkel, Morten,
    Nikolaj, Oliver, Rasmus, Rune, Simon, Søren, Troels
  last: Andreasen, Bach, Bang, Bech, Berg, Bertelsen, Bjerre, Bruun, Bundgaard, Carlsen, Clausen,
    Dalgaard, Dam, Danielsen, Enevoldsen, Frandsen, Friis, Gade, Gregersen, Hedegaard, Henriksen,
    Hjorth, Holm, Holst, Iversen, Jepsen, Jespersen, Juhl, Kjeldsen, Kjær, Knudsen, Kofoed, Krogh,
    Lassen, Lauridsen, Lind, Lund, Madsen, Mogensen, Munk, Mølgaard, Nissen, Nygaard, Nørgaard,
    Overgaard, Poulsen, Ravn, Schou, Skov, Svendsen, Søndergaard, Thomsen, Thygesen, Toft,
    Vestergaard, Villadsen, Winther, Østergaard
  clubs: Ravne, Svaner, Ulve, Vikinger, Hjorte, Måger, Falke, Sæler, Smede, Storke, Ørne, Drager,
    Fiskere, Ræve, Jætter, Møller, Havørne
EE:
  first: Aivar, Andres, Ardo, Erki, Hannes, Hendrik, Indrek, Jaan, Joosep, Kaarel, Kaspar, Kaur,
    Kristjan, Lauri, Madis, Marek, Margus, Mart, Mihkel, Oliver, Priit, Rain, Rasmus, Sander, Siim,
    Taavi, Tanel, Urmas
  last: Aas, Aasmäe, Allik, Annus, Hein, Herm, Ilves, Jõgi, Järv, Kaasik, Kala, Kallas, Karu, Kask,
    Kivi, Koppel, Kukk, Kurg, Kuusk, Kõiv, Laas, Laur, Leht, Lepik, Lepp, Liiv, Lill, Luik, Lõhmus,
    Mets, Mitt, Mägi, Männik, Nurk, Nõmm, Oja, Org, Orav, Paju, Parts, Peterson, Pihlak, Pärn,
    Raudsepp, Rebane, Saar, Sarapuu, Sepp, Sild, Tamm, Teder, Toom, Uibo, Vaher, Valk
  clubs: Hundid, Karud, Ilvesed, Kotkad, Põdrad, Pääsukesed, Hülged, Rebased, Tormid, Sepad,
    Kajakad, Tammed, Koprad, Kured, Viikingid
EG:
  first: Abdullah, Adel, Ahmed, Ali, Amr, Ayman, Bader, Fahad, Faisal, Hamad, Hani, Hazem, Hisham,
    Ibrahim, Khaled, Mahmoud, Majid, Mohamed, Mostafa, Nasser, Osama, Saeed, Salem, Sherif, Sultan,
    Tamer, Tariq, Waleed, Yasser, Youssef
  last: Abbas, Abdelaziz, Abdelrahman, Amin, Anwar, Ashour, Awad, Badawi, Bakr, Darwish, Fahmy,
    Farouk, Fawzy, Gaber, Ghanem, Hafez, Hamdy, Hegazy, Helmy, Ismail, Kamel, Khalil, Lotfy,
    Mansour, Metwally, Nassar, Osman, Radwan, Ramadan, Sabry, Saleh, Selim, Shaker, Shawky, Soliman,
    Taha, Wahba, Yassin, Zaki
ES:
  first: Álvaro, Iker, Sergio, Pablo, Javier, Adrián, Hugo, Raúl, Unai, Jordi, Marcos, Diego, Nacho,
    Gonzalo, Rubén, Mikel, Aitor, Alberto, Alejandro, Andrés, Ángel, Antonio, Arnau, Asier, Borja,
    Carlos, César, Dani, David, Eduardo, Eloy, Enrique, Fernando, Fran, Gerard, Guillermo, Héctor,
    Ignacio, Iván, Jaime, Jesús, Joan, Jorge, Julen, Manuel, Mario, Miguel, Oriol, Óscar, Pol, Rafa,
    Rodrigo, Víctor, Xabi
  last: Serrano, Ibáñez, Carrasco, Molina, Quintana, Salazar, Montoya, Etxeberria, Cabrera,
    Valverde, Aranda, Roldán, Belmonte, Escudero, Paredes, Zamora, Villalba, Urrutia, Ferrer,
    Cuesta, Lozano, Pastor, Segura, Arroyo, Benítez, Castaño, Olmedo, Barrios, Medrano, Palacios,
    Abad, Acosta, Aguirre, Alarcón, Alcaraz, Almagro, Amador, Aparicio, Arce, Arribas, Ballesteros,
    Baena, Barrera, Bermejo, Blasco, Bosch, Bravo, Bueno, Caballero, Calvo, Camacho, Cano, Carmona,
    Carrión, Casado, Cebrián, Cordero, Crespo, Cuenca, Delgado, Domènech, Durán, Echevarría,
    Escribano, Espinosa, Esteban, Ferrándiz, Figueroa, Fuentes, Galán, Gallardo, Garrido,
    Goikoetxea, Guerrero, Heredia, Hidalgo, Hurtado, Iglesias, Izquierdo, Jurado, Lara, Leal, Luque,
    Maldonado, Marín, Mateos, Menéndez, Merino, Mesa, Millán, Montero, Moya, Nieto, Novoa, Ordóñez,
    Otero, Pardo, Peña, Pizarro, Pons, Puig, Quesada, Redondo, Robles, Roca, Rueda, Sáez, Salas,
    Sanz, Sierra, Solano, Soler, Soriano, Tejero, Trujillo, Uriarte, Valero, Varela, Vega, Velasco,
    Vidal, Vilar, Zabala
  clubs: Toros, Linces, Halcones, Lobos, Molinos, Galeones, Mineros, Astados, Almirantes, Jabalíes,
    Cierzo, Tramontana, Centinelas, Hidalgos, Alfareros, Corceles, Marineros, Azores, Buitres,
    Herreros, Cometas, Faros, Torreones, Vendaval, Levante, Mastines, Arqueros, Delfines, Galgos,
    Venados, Relámpagos, Olivos, Canteros, Peregrinos, Cigüeñas, Volcanes
ET:
  first: Abel, Amanuel, Biniam, Dawit, Ermias, Fikru, Henok, Mulugeta, Natnael, Robel, Tewodros,
    Yonas
  last: Abebe, Alemu, Asfaw, Ayele, Berhane, Desta, Gebremedhin, Getachew, Girma, Haile, Kebede,
    Mekonnen, Negash, Tadesse, Tekle, Tesfaye, Woldu, Yohannes
FI:
  first: Aleksi, Antti, Eero, Eetu, Henri, Ilari, Joonas, Juho, Kalle, Matti, Mikko, Niko, Olli,
    Sami, Teemu, Ville
  last: Ahonen, Anttila, Hakala, Heikkinen, Hiltunen, Hämäläinen, Järvinen, Kallio, Karjalainen,
    Kinnunen, Korhonen, Laine, Lehtonen, Manninen, Mäkelä, Niemi, Ojala, Rantanen, Saarinen,
    Toivonen, Tuominen, Virtanen
FJ:
  first: Apisai, Epeli, Inoke, Isikeli, Jone, Josaia, Meli, Peni, Ratu, Samisoni, Timoci, Waisale
  last: Bale, Cakau, Delai, Koroi, Lalabalavu, Matavesi, Naivalu, Ravai, Rokoduru, Seru, Tabua,
    Tuisawau, Waqa
FM:
  first: Alik, Benjamin, Dexter, Elias, Jayson, Junior, Kaiea, Kenye, Marcus, Nelson, Tebau, Tiaon,
    Wayne, Yoshiro
  last: Alik, Anitok, Bokai, Detenamo, Dowiyogo, Edmond, Hadley, Ioane, Jetnil, Kabua, Lanwi, Mori,
    Nena, Ngiraked, Olter, Rechelbang, Sigrah, Tabai, Teannaki, Tekanene, Tmetuchl, Tong
FR:
  first: Théo, Mathis, Hugo, Yanis, Bastien, Moussa, Adrien, Loïc, Maxime, Ismaël, Quentin, Romain,
    Florian, Sékou, Clément, Axel, Alexis, Amine, Anthony, Antonin, Arthur, Aurélien, Baptiste,
    Benoît, Cédric, Corentin, Damien, Dylan, Enzo, Étienne, Gaëtan, Guillaume, Ibrahim, Jérémy,
    Jordan, Julien, Kévin, Léo, Lilian, Lucas, Mamadou, Mehdi, Nathan, Noé, Pierre, Rémi, Sofiane,
    Thibault, Valentin, Yann
  last: Marchand, Lefèvre, Delacroix, Garnier, Rousseau, Chevalier, Perrin, Blanchard, Keita, Morel,
    Vasseur, Aubert, Lemoine, Carpentier, Sissoko, Barbier, Renaud, Tessier, Guérin, Maillard,
    Besson, Charrier, Lacombe, Coulon, Navarre, Prévost, Joubert, Hamel, Sagna, Allard, Arnaud,
    Bailly, Barré, Baudry, Benard, Berthelot, Bertin, Blondel, Bodin, Bonneau, Boucher, Boulanger,
    Bourgeois, Bouvier, Brunet, Camus, Chartier, Chauvin, Clerc, Collet, Cordier, Courtois, Delage,
    Delaunay, Delorme, Descamps, Devaux, Doucet, Dubreuil, Dufour, Dumas, Duval, Fabre, Faure,
    Ferrand, Fleury, Gaillard, Gaudin, Gauthier, Gillet, Girard, Grondin, Guichard, Guillot, Hardy,
    Hoarau, Huet, Jacquet, Klein, Laborde, Lambert, Langlois, Le Gall, Le Goff, Lebrun, Leclerc,
    Legrand, Lemaire, Leroux, Loiseau, Mallet, Marty, Masson, Ménard, Mercier, Meunier, Millet,
    Monnier, Moulin, Olivier, Pasquier, Pelletier, Perrot, Picard, Pichon, Poirier, Poulain,
    Raynaud, Rivière, Rocher, Roussel, Sauvage, Tanguy, Texier, Vaillant, Vallée, Verdier, Vidal
  clubs: Mousquetaires, Corsaires, Sangliers, Aiglons, Mistral, Vignerons, Forgerons, Chamois,
    Hérons, Loups, Faucons, Cigognes, Goélands, Remparts, Tisserands, Mariniers, Lynx, Coqs,
    Bouquetins, Comètes, Volcans, Chevaliers, Renards, Cerfs, Marées, Alouettes, Dragons, Phares,
    Archers, Taureaux, Hermines, Salamandres, Cadets, Mineurs, Éperviers, Griffons
GB:
  first: Adam, Alfie, Archie, Ashley, Ben, Callum, Charlie, Connor, Craig, Dan, Elliot, Euan,
    Freddie, Gareth, George, Harry, Jack, Jamie, Joe, Josh, Kieran, Kofi, Lewis, Louis, Marcus,
    Nathan, Oliver, Owen, Reece, Rhys, Ross, Sam, Theo, Tom, Will
  last: Ackroyd, Appleby, Armitage, Bainbridge, Barraclough, Beddoes, Bevan, Birkett, Blackwood,
    Bramhall, Broadbent, Cartwright, Chadwick, Clegg, Colley, Cresswell, Dalgleish, Dewhurst,
    Eccles, Entwistle, Fairbairn, Fenton, Garside, Goodwin, Greenhalgh, Griffiths, Hadfield,
    Hargreaves, Haworth, Hollingworth, Illingworth, Jowett, Kershaw, Kirkbride, Lambourne, Liddell,
    Lomax, Maddock, McIntyre, Medlock, Naylor, Nuttall, Oakley, Ogden, Parry, Pemberton, Pickering,
    Probert, Ramsden, Redfern, Rowntree, Sadler, Shackleton, Stannard, Sutcliffe, Tennant,
    Thirlwell, Tranter, Underhill, Varley, Wadsworth, Whittaker, Winstanley, Yeoman
  clubs: Foundrymen, Stags, Ravens, Shipwrights, Weavers, Yeomen, Badgers, Colliers, Mariners,
    Archers, Otters, Sentinels, Griffins, Cutlers, Dockers, Merlins, Drakes, Wardens
GE:
  first: Aleksandre, Archil, Avtandil, Bachana, Beka, Davit, Demetre, Erekle, Gela, Giga, Giorgi,
    Gocha, Guram, Ilia, Irakli, Kakha, Lasha, Levan, Luka, Malkhaz, Mamuka, Merab, Nika, Nodar,
    Otar, Revaz, Saba, Sandro, Shota, Temur, Vakhtang, Zurab
  last: Abashidze, Abuladze, Akhvlediani, Arveladze, Bakradze, Beridze, Bolkvadze, Chanturia,
    Chikovani, Chkheidze, Devdariani, Diasamidze, Dolidze, Dvali, Gabunia, Gagua, Gelashvili,
    Giorgadze, Gogoladze, Gogua, Gvasalia, Iashvili, Janelidze, Japaridze, Javakhishvili, Jgenti,
    Kalandadze, Kapanadze, Kavtaradze, Khutsishvili, Kiknadze, Kobakhidze, Kvirikashvili, Lomidze,
    Lortkipanidze, Maisuradze, Makharadze, Mchedlishvili, Meladze, Metreveli, Mikeladze, Nadiradze,
    Natsvlishvili, Nozadze, Okropiridze, Papava, Ramishvili, Razmadze, Shalamberidze, Sikharulidze,
    Tabatadze, Tsereteli, Tsiklauri, Turmanidze, Vashakidze, Zhvania, Zoidze
  clubs: Mglebi, Artsivebi, Jikhvebi, Lomebi, Datvebi, Shevardnebi, Vepkhvebi, Mkhedrebi, Irmebi,
    Koshkebi, Vazi, Elva, Argo, Kolkhi, Mtielebi, Kharebi, Amirani
GH:
  first: Ebo, Emmanuel, Fiifi, Isaac, Kofi, Kojo, Kwabena, Kwaku, Kwame, Kwesi, Nii, Yaw
  last: Acheampong, Addo, Agyeman, Amoako, Ansah, Antwi, Asante, Boakye, Darko, Frimpong, Lamptey,
    Nyarko, Ofori, Opoku, Quaye, Sarpong, Tetteh, Yeboah
GR:
  first: Nikos, Giorgos, Dimitris, Kostas, Stavros, Manolis, Petros, Alexis, Thanos, Christos,
    Lefteris, Ilias, Achilleas, Andreas, Angelos, Antonis, Apostolos, Aris, Charis, Efthymis, Fotis,
    Grigoris, Iasonas, Ioannis, Lambros, Leonidas, Makis, Marios, Michalis, Nestoras, Odysseas,
    Orestis, Panagiotis, Pavlos, Sotiris, Spyros, Stathis, Stefanos, Stelios, Takis, Tasos,
    Thodoris, Vangelis, Vasilis
  last: Karras, Stamatis, Vlachos, Angelopoulos, Theodorou, Makris, Lambrou, Nikolaidis, Sideris,
    Galanis, Zervas, Anagnostou, Kyriakidis, Drakos, Fotiadis, Marinos, Rallis, Hatzis, Xenakis,
    Konstantinidis, Doukas, Petridis, Adamidis, Alexandrou, Alexopoulos, Anastasiou, Andreou,
    Antoniadis, Apostolou, Argyros, Athanasiadis, Avramidis, Chalkias, Charalambous, Christodoulou,
    Christou, Danielidis, Daskalakis, Dimopoulos, Dimou, Economou, Efstathiou, Eleftheriadis,
    Evangelou, Filippou, Floros, Gavalas, Georgiadis, Giannakos, Grigoriou, Iliadis, Ioannidis,
    Kalogeras, Kanellos, Karagiannis, Karalis, Katsaros, Kokkinos, Kontos, Kostopoulos, Kouris,
    Kyriazis, Laskaris, Lazaridis, Leventis, Liakos, Manolakis, Markou, Mavridis, Michailidis,
    Mitropoulos, Moraitis, Mylonas, Nikolaou, Oikonomidis, Orfanos, Panagopoulos, Pantazis,
    Papadakis, Papageorgiou, Paraskevas, Pavlidis, Politis, Raptis, Roussos, Sakellariou, Samaras,
    Sarris, Savvidis, Sotiriou, Spanos, Stavridis, Stefanou, Theodoridis, Triantafyllou, Tsakiris,
    Tzanetos, Valsamis, Vasileiou, Venetis, Voulgaris, Xanthopoulos, Zachariou, Zafeiriou
  clubs: Argonauts, Tritons, Centaurs, Minotaurs, Titans, Griffins, Triremes, Meltemi, Dolphins,
    Pegasi, Cyclopes, Myrmidons, Owls, Satyrs, Phalanx, Boreas, Zephyrs, Archers, Helios, Chimeras,
    Hydras, Charioteers, Atlas, Lynxes, Sirens, Orion, Kouros, Nereus, Talos, Aiolos, Daedalus,
    Lykoi, Aetoi
HR:
  first: Andrija, Ante, Antonio, Borna, Branimir, Bruno, Damir, Dario, Davor, Dino, Domagoj, Duje,
    Filip, Fran, Frane, Hrvoje, Ivan, Ivica, Jakov, Josip, Jure, Karlo, Krešimir, Lovro, Marin,
    Mario, Matej, Mislav, Roko, Šime, Stipe, Tin, Tomislav, Vedran, Zvonimir
  last: Babić, Barišić, Bašić, Benčić, Bilić, Blažević, Bošnjak, Brkić, Burić, Crnković, Cvitanović,
    Dujmović, Franić, Galić, Grgić, Grubišić, Herceg, Horvat, Ivančić, Jelić, Jukić, Jurić,
    Jurković, Katić, Klarić, Knežević, Kolar, Kovačević, Kralj, Lončar, Lovrić, Lučić, Mandić,
    Marić, Marušić, Matić, Matković, Mikulić, Miletić, Novosel, Pavić, Pavlović, Perković, Petrović,
    Posavec, Radić, Rukavina, Sertić, Šimić, Šimunović, Tomljanović, Topić, Varga, Vidović,
    Vrdoljak, Vučković, Vukić, Zelić, Župan
  clubs: Galebovi, Dupini, Kune, Uskoci, Bura, Sokoli, Vukovi, Gusari, Mornari, Risovi, Rode,
    Vitezovi, Medvjedi, Maestral, Kovači, Zmajevi, Alkari
HT:
  first: Evens, Fritz, Guerrier, Jean-Marc, Jocelyn, Junior, Kervens, Mackenson, Renel, Stanley,
    Wesner, Wilner
  last: Augustin, Belizaire, Celestin, Charlemagne, Delva, Desir, Dorvil, Estimé, Fleurant,
    Jean-Baptiste, Lafleur, Merisier, Pierre-Louis, Saintil, Thelusma, Voltaire
HU:
  first: Ádám, Ákos, András, Attila, Balázs, Bálint, Barnabás, Bence, Botond, Csaba, Dániel, Dávid,
    Dénes, Ferenc, Gábor, Gergely, István, János, Kristóf, László, Levente, Márk, Márton, Máté,
    Norbert, Péter, Richárd, Szabolcs, Tamás, Zoltán, Zsolt
  last: Antal, Bakos, Bálint, Balogh, Barna, Barta, Bíró, Bodnár, Bognár, Boros, Budai, Csonka,
    Deák, Dudás, Faragó, Farkas, Fazekas, Fehér, Fekete, Fodor, Fülöp, Gál, Gáspár, Gulyás, Halász,
    Hegedűs, Jakab, Juhász, Katona, Kelemen, Kerekes, Király, Kocsis, Kozma, Lakatos, László,
    Lengyel, Lukács, Magyar, Major, Mészáros, Molnár, Nemes, Németh, Orosz, Pap, Pásztor, Pintér,
    Rácz, Sándor, Simon, Sipos, Somogyi, Soós, Szalai, Székely, Szűcs, Takács, Török, Vass, Veres,
    Vincze
  clubs: Huszárok, Turulok, Csikósok, Farkasok, Sólymok, Bikák, Szarvasok, Darvak, Kovácsok,
    Betyárok, Gólyák, Íjászok, Pulik, Villámok, Vadkanok, Sárkányok, Hollók
ID:
  first: Adi, Agus, Amirul, Andika, Arif, Bagus, Budi, Dimas, Eko, Fajar, Hafiz, Hendra, Rizky,
    Syafiq, Wahyu, Yusuf
  last: Abdullah, Firmansyah, Gunawan, Hakim, Halim, Hidayat, Ismail, Kurniawan, Kusuma, Lubis,
    Nasution, Nugroho, Othman, Permana, Pratama, Putra, Rahman, Santoso, Saputra, Setiawan, Siregar,
    Sulaiman, Wibowo, Wijaya
IE:
  first: Aidan, Cathal, Cian, Ciarán, Conor, Darragh, Eoin, Fionn, Niall, Oisín, Pádraig, Ronan,
    Seán, Tadhg
  last: Brophy, Cassidy, Costigan, Devane, Fogarty, Gallagher, Hanrahan, Keaveney, Kinsella,
    Lenihan, McEvoy, Moriarty, Mulvey, O'Driscoll, O'Keeffe, Phelan, Quinlan, Scully, Tuohy, Twomey
IL:
  first: Adam, Alon, Amit, Ariel, Asaf, Aviv, Barak, Daniel, Dor, Eitan, Elad, Eyal, Gal, Gil, Guy,
    Idan, Ido, Itay, Lior, Matan, Nadav, Nir, Noam, Ofek, Omer, Oren, Ran, Roi, Shai, Tal, Tomer,
    Uri, Yair, Yoav, Yonatan, Yuval
  last: Abutbul, Adler, Alon, Amar, Ashkenazi, Avital, Azoulay, Bar-On, Barak, Ben-Ami, Ben-David,
    Berkovich, Biton, Carmi, Dahan, Dayan, Edri, Elbaz, Eshel, Feldman, Friedman, Gabay, Gilboa,
    Golan, Goldberg, Hadad, Harel, Hazan, Kaplan, Katz, Keren, Klein, Lavi, Levin, Malka, Maman,
    Meir, Mizrahi, Mor, Nahum, Navon, Ohana, Oren, Peled, Peretz, Raz, Regev, Ronen, Rosen, Sasson,
    Segal, Shachar, Shalev, Shapira, Sharabi, Stern, Tzur, Vaknin, Weiss, Yadin, Zohar
  clubs: Arayot, Nesharim, Ze'evim, Yaelim, Dolfinim, Namerim, Barak, Sufa, Kochavim, Shualim,
    Ayalim, Migdal, Galim, Tzabarim, Nitzim, Lapid, Dekalim
IN:
  first: Aditya, Akash, Amit, Anil, Arjun, Deepak, Gurpreet, Harish, Karan, Manoj, Naveen, Pranav,
    Rahul, Rohan, Sanjay, Vikram
  last: Bhandari, Chauhan, Desai, Dhillon, Gill, Gupta, Iyer, Joshi, Kapoor, Kulkarni, Menon,
    Mishra, Nair, Pandey, Patil, Pillai, Rao, Rathore, Reddy, Sandhu, Sharma, Thakur, Verma, Yadav
IR:
  first: Ali, Amir, Arash, Babak, Behnam, Ehsan, Farhad, Hamid, Hossein, Kaveh, Mehdi, Milad, Navid,
    Omid, Reza, Saeed
  last: Abbasi, Ahmadi, Akbari, Azizi, Bagheri, Daneshvar, Ebrahimi, Farahani, Ghasemi, Golzari,
    Heidari, Jafari, Karimi, Kiani, Mohebbi, Moradi, Najafi, Nouri, Rahimi, Rezaei, Rostami,
    Sadeghi, Shirazi, Tehrani
IS:
  first: Andri, Ari, Arnar, Atli, Baldur, Birkir, Bjarki, Dagur, Davíð, Egill, Einar, Eyþór, Gísli,
    Guðmundur, Gunnar, Hafþór, Halldór, Hilmar, Hlynur, Ingi, Kári, Kristinn, Magnús, Ólafur,
    Ragnar, Sindri, Snorri, Þórir
  last: Aðalsteinsson, Ágústsson, Arnarson, Árnason, Ásgeirsson, Baldursson, Benediktsson,
    Birgisson, Bjarnason, Björnsson, Bragason, Einarsson, Eiríksson, Elíasson, Eyjólfsson,
    Friðriksson, Garðarsson, Geirsson, Gíslason, Grétarsson, Guðjónsson, Gunnarsson, Gylfason,
    Hafsteinsson, Halldórsson, Hannesson, Haraldsson, Hauksson, Helgason, Hilmarsson, Hjartarson,
    Ingason, Ingólfsson, Jóhannsson, Karlsson, Kjartansson, Kristjánsson, Magnússon, Ólafsson,
    Óskarsson, Pétursson, Ragnarsson, Reynisson, Rúnarsson, Sigurðsson, Skúlason, Snorrason,
    Steinsson, Sveinsson, Sverrisson, Tómasson, Valsson, Þórðarson, Þorsteinsson
  clubs: Hrafnar, Lundar, Fálkar, Jöklar, Hvalir, Refir, Ernir, Tröll, Goshverir, Selir, Kríur,
    Stormar, Eldar, Drekar, Jötnar
IT:
  first: Matteo, Lorenzo, Andrea, Davide, Riccardo, Tommaso, Federico, Giacomo, Simone, Pietro,
    Edoardo, Filippo, Alberto, Alessandro, Alessio, Antonio, Carlo, Christian, Claudio, Daniele,
    Dario, Diego, Emanuele, Enrico, Fabio, Francesco, Gabriele, Gianluca, Giorgio, Giovanni, Giulio,
    Jacopo, Leonardo, Luca, Marco, Massimo, Mattia, Michele, Mirko, Nicola, Paolo, Roberto,
    Salvatore, Samuele, Stefano, Valerio
  last: Bellandi, Ferraro, Marchetti, Santoro, De Angelis, Lombardi, Cattaneo, Rinaldi, Pellegrini,
    Grasso, Fabbri, Barone, Colombo, Sartori, Benedetti, Orlandi, Damiani, Ruggeri, Zanetti,
    Palumbo, Guidotti, Venturi, Agostini, Amato, Antonelli, Baldini, Barbieri, Basso, Battaglia,
    Bellini, Bernardi, Bertolini, Bianco, Bonetti, Borghi, Brambilla, Bruno, Calabrese, Capuano,
    Carbone, Caruso, Castelli, Cavalli, Ceccarelli, Cocco, Conti, Coppola, Corsini, Cristiani,
    D'Amico, De Luca, De Santis, Donati, Esposito, Farina, Ferretti, Ferri, Fiore, Fontana,
    Franceschini, Fumagalli, Galli, Gatti, Giordano, Giuliani, Greco, Guerra, Leone, Longo,
    Lucchesi, Mancini, Mantovani, Marchi, Mariani, Martinelli, Mazza, Melis, Milani, Montanari,
    Monti, Morelli, Moretti, Napolitano, Negri, Neri, Olivieri, Pagano, Palmieri, Parisi, Pasquali,
    Pellegrino, Piras, Proietti, Riva, Rizzo, Romano, Rossetti, Sala, Sanna, Santini, Serra,
    Silvestri, Sorrentino, Testa, Tosi, Trevisan, Valentini, Villa, Vitale, Volpe, Zanella
  clubs: Lupi, Grifoni, Falchi, Leoni, Aquile, Cinghiali, Gondolieri, Centurioni, Vulcani, Tori,
    Delfini, Corsari, Stambecchi, Fabbri, Maestrale, Scirocco, Bora, Arcieri, Cavalieri, Draghi,
    Gabbiani, Orsi, Fulmini, Mastini, Navigatori, Alfieri, Condottieri, Comete, Tritoni, Cervi,
    Sparvieri, Linci, Campanili, Ulivi, Pantere, Vespe
JM:
  first: Akeem, Andre, Damion, Dwayne, Everton, Garfield, Jerome, Kadeem, Kemar, Leroy, Marlon,
    Odane, Ricardo, Romario, Shamar, Tevin, Tyrone, Winston
  last: Alleyne, Baptiste, Beckford, Blackman, Brathwaite, Cadogan, Charlery, Cumberbatch,
    Farquharson, Forde, Gittens, Greenidge, Grandison, Henriques, Hinds, Jarrett, Knowles, Lashley,
    McFarlane, Moncrieffe, Pinder, Prosper, Ramdeen, Rolle, Samuels, Sealy, Skeete, Springer,
    Toussaint, Whyte
JP:
  first: Akira, Daichi, Daiki, Haruki, Haruto, Hayato, Hiroki, Hiroshi, Itsuki, Jun, Kaito, Kazuki,
    Keisuke, Kenji, Kenta, Koji, Kosuke, Makoto, Masato, Naoki, Ren, Riku, Ryo, Ryota, Satoshi,
    Shota, Shun, Sota, Taichi, Takumi, Takuya, Tatsuya, Tomoya, Tsubasa, Yamato, Yusuke, Yuto
  last: Abe, Aoki, Arai, Chiba, Endo, Fujii, Fujimoto, Fujita, Fukuda, Goto, Hara, Harada, Hasegawa,
    Hashimoto, Hayashi, Hirano, Honda, Ikeda, Imai, Inoue, Ishida, Ishii, Ishikawa, Iwasaki, Kaneko,
    Kato, Kikuchi, Kimura, Kinoshita, Kobayashi, Kojima, Kondo, Kubo, Kudo, Maeda, Maruyama, Masuda,
    Matsuda, Matsui, Matsumoto, Miura, Miyamoto, Miyazaki, Mori, Morita, Murakami, Murata, Nakagawa,
    Nakajima, Nakano, Nishimura, Noguchi, Nomura, Ogawa, Okada, Okamoto, Ono, Ota, Saito, Sakai,
    Sakamoto, Sasaki, Shibata, Shimizu, Sugiyama, Takagi, Takeda, Tamura, Uchida, Ueda, Wada,
    Yamashita, Yokoyama, Yoshida
  clubs: Cranes, Ronin, Tanuki, Kitsune, Tengu, Koi, Raijin, Samurai, Typhoons, Shoguns, Mantas,
    Fireflies, Lanterns, Herons, Kappa, Blossoms, Serows, Orcas, Kirin
KE:
  first: Baraka, Brian, Collins, Dennis, Elijah, Evans, Felix, Hamisi, Juma, Kelvin, Moses, Peter,
    Samuel, Victor
  last: Kamau, Kariuki, Kibet, Kimaro, Kiprono, Lubega, Maina, Massawe, Mrisho, Mukasa, Musoke,
    Mutua, Mwakyusa, Njoroge, Ochieng, Odhiambo, Okello, Onyango, Otieno, Ssebunya, Wafula, Wekesa
KH:
  first: Bora, Chan, Dara, Kosal, Makara, Piseth, Rithy, Samnang, Sokha, Sovann, Vannak, Visal
  last: Chea, Chhay, Heng, Hong, Keo, Khim, Lim, Long, Mao, Meas, Nhem, Ouk, Pich, Sok, Som, Touch
KR:
  first: Byung-ho, Chan-woo, Dae-hyun, Do-yun, Dong-hyun, Eun-ho, Geon-woo, Gi-tae, Ha-jun, Ho-jin,
    Hyun-woo, In-su, Jae-hyun, Jae-won, Ji-ho, Ji-hoon, Jin-woo, Jong-min, Joon-ho, Kyung-min,
    Min-gyu, Min-jun, Min-seok, Sang-woo, Se-hun, Seo-jun, Seung-ho, Si-woo, Sung-min, Tae-yang,
    Woo-jin, Ye-jun, Yong-jun, Young-ho
  last: Ahn, Bae, Baek, Bang, Byun, Cha, Cho, Choi, Chu, Do, Eom, Gil, Gong, Ha, Han, Heo, Hong,
    Hwang, Hyun, Im, Jang, Jeon, Ji, Jin, Joo, Jung, Kang, Kim, Ko, Koo, Kwak, Kwon, Lee, Ma, Min,
    Moon, Na, Nam, Noh, Oh, Park, Pyo, Ryu, Seo, Seok, Shim, Shin, Sohn, Song, Sung, Won, Woo, Yang,
    Yeo, Yoo, Yoon
  clubs: Magpies, Tigers, Hwarang, Cranes, Turtles, Dokkaebi, Haetae, Falcons, Moon Bears, Archers,
    Pines, Monsoon, Jindos, Comets, Mariners, Dragons, Foxes
KZ:
  first: Aibek, Alibek, Arman, Askar, Azamat, Bakyt, Daniyar, Dauren, Erlan, Kairat, Marat, Nurlan,
    Serik, Timur
  last: Abenov, Akhmetov, Amanov, Baimukhanov, Bekov, Dzhaksybekov, Iskakov, Kasymov, Mukanov,
    Nurgaliyev, Omarov, Ospanov, Sadykov, Serikbayev, Suleimenov, Temirov, Tokhtarov, Zhumabayev
LA:
  first: Bounmy, Khamla, Khamphone, Phetsamone, Sengphet, Somchit, Somphone, Souksavanh, Thongchanh,
    Vilay
  last: Bounyavong, Chanthavong, Douangdy, Inthavong, Keomany, Luangrath, Phanthavong, Phommachanh,
    Rattanavong, Sayavong, Sisouk, Soukhavong, Thammavong, Vongsa, Xayasith
LB:
  first: Ahmad, Ali, Antoine, Bassam, Bilal, Charbel, Elie, Fadi, Georges, Ghassan, Hadi, Hassan,
    Hussein, Imad, Jad, Joseph, Karim, Khalil, Marwan, Mazen, Michel, Nabil, Nadim, Omar, Rabih,
    Rami, Roy, Samer, Tarek, Walid, Wissam, Ziad
  last: Abboud, Abi Nader, Akl, Antoun, Aoun, Assaf, Atallah, Awad, Ayoub, Azar, Baroud, Bazzi,
    Bitar, Boustani, Chahine, Chamoun, Daher, Dagher, Fakhoury, Farah, Fares, Frem, Ghanem, Habib,
    Haddad, Hamdan, Harb, Hayek, Hijazi, Issa, Itani, Jaber, Kanaan, Karam, Kassab, Khalife, Khoury,
    Maalouf, Makki, Mansour, Matar, Mouawad, Najjar, Nassar, Rahme, Rizk, Saab, Saade, Sabbagh,
    Salameh, Saliba, Sarkis, Sleiman, Tannous, Yammine, Younes, Zein, Zoghbi
  clubs: Cedars, Phoenicians, Falcons, Mariners, Lions, Eagles, Wolves, Galleys, Summits, Citadel,
    Stallions, Murex, Pines, Comets, Gazelles
LK:
  first: Asanka, Chamara, Dinesh, Isuru, Kasun, Lahiru, Nuwan, Pradeep, Ruwan, Sahan, Tharindu,
    Udara
  last: Abeysekera, Bandara, De Silva, Dissanayake, Fernando, Gunawardena, Herath, Jayasinghe,
    Karunaratne, Liyanage, Peiris, Perera, Ranasinghe, Rathnayake, Senanayake, Wickramasinghe
LT:
  first: Mantas, Tomas, Lukas, Rokas, Paulius, Karolis, Tadas, Mindaugas, Dovydas, Ignas, Šarūnas,
    Gytis, Aidas, Aistis, Andrius, Arnas, Aurimas, Benas, Dainius, Darius, Deividas, Edgaras,
    Eimantas, Ernestas, Evaldas, Gediminas, Giedrius, Justas, Kęstutis, Laurynas, Marius, Matas,
    Nerijus, Saulius, Vytautas, Žygimantas
  last: Petrauskas, Žilinskas, Urbonas, Navickas, Rimkus, Balčiūnas, Vaitkus, Šimkus, Mockus,
    Kairys, Baranauskas, Adomaitis, Grigas, Stonkus, Noreika, Mažeika, Jonaitis, Venckus, Bagdonas,
    Rutkauskas, Daukšas, Norkus, Sakalas, Ambrazas, Andriuška, Astrauskas, Bielskis, Butkus,
    Čepulis, Dambrauskas, Gailius, Gedvilas, Girdzijauskas, Grinius, Ivanauskas, Janulis, Juška,
    Kalvaitis, Kaminskas, Karpavičius, Kubilius, Laurinaitis, Liutkus, Lukoševičius, Mačiulaitis,
    Marcinkus, Mikalauskas, Misiūnas, Morkūnas, Naujokas, Pocevičius, Poškus, Ramanauskas, Razma,
    Sabaliauskas, Savickas, Šukys, Stankevičius, Tamošiūnas, Vaičiulis, Varnas, Vasiliauskas, Zubrus
  clubs: Vilkai, Briedžiai, Sakalai, Gandrai, Ąžuolai, Lokiai, Gintarai, Žalčiai, Kalviai, Lūšys,
    Ereliai, Žaibai, Bebrai, Vėtros, Taurai, Riteriai, Šernai
LU:
  first: Alex, Ben, Bob, Charel, Chris, Claude, Felix, Gilles, Jang, Jeff, Joé, Kevin, Laurent, Luc,
    Lou, Marc, Mathis, Max, Mike, Pit, Pol, Sam, Tim, Tom, Yann, Yves
  last: Antony, Arendt, Bausch, Becker, Berchem, Bintz, Da Silva, Decker, Diederich, Engel, Faber,
    Feltes, Ferreira, Flammang, Frisch, Gillen, Goedert, Hansen, Heinen, Hilger, Hoffmann, Jacoby,
    Kayser, Kieffer, Kirsch, Klein, Kremer, Lentz, Linden, Lorang, Majerus, Mathieu, Meyers,
    Molitor, Mousel, Muller, Nilles, Olinger, Pauly, Reding, Reuter, Ries, Schaack, Schiltz, Schmit,
    Simon, Steffen, Theis, Thill, Thinnes, Wagener, Weis, Welter, Weyland, Wolter
  clubs: Léiwen, Fiiss, Wëllef, Kueben, Adleren, Ritter, Schmelz, Wënzer, Dachsen, Hirschen, Falken,
    Biber, Draachen, Stären, Eilen
LV:
  first: Aigars, Aivis, Andris, Artis, Artūrs, Dāvis, Edgars, Elvis, Emīls, Gatis, Gints, Guntis,
    Ilmārs, Ivars, Jānis, Juris, Kārlis, Kaspars, Klāvs, Krišjānis, Lauris, Mārcis, Māris, Mārtiņš,
    Matīss, Oskars, Raivis, Reinis, Rihards, Toms, Uldis, Valters
  last: Āboliņš, Apinis, Auziņš, Balodis, Bērziņš, Birznieks, Briedis, Bērzkalns, Caune, Celmiņš,
    Cīrulis, Dzenis, Eglītis, Ezeriņš, Gailis, Grīnbergs, Jansons, Jaunzems, Kalējs, Kalniņš,
    Kārkliņš, Kļaviņš, Krastiņš, Krauze, Krēsliņš, Krūmiņš, Lācis, Lapiņš, Lapsa, Lazdiņš, Liepa,
    Liepiņš, Līcis, Lūsis, Mednis, Millers, Muižnieks, Niedra, Ozoliņš, Ozols, Paegle, Pētersons,
    Priede, Puriņš, Riekstiņš, Roze, Rozītis, Rudzītis, Salmiņš, Siliņš, Skuja, Sproģis, Strazdiņš,
    Upītis, Vanags, Vilks, Vītols, Zariņš, Zālītis, Zvirbulis
  clubs: Vilki, Lāči, Lūši, Vanagi, Aļņi, Dzintari, Ozoli, Stārķi, Kaijas, Bebri, Kalēji, Zibeņi,
    Roņi, Vētras, Jūrnieki, Ērgļi, Sumbri
MA:
  first: Abdelhak, Abdellah, Achraf, Adil, Amine, Anas, Ayoub, Aziz, Badr, Bilal, Driss, Hamza,
    Hicham, Ilyas, Imad, Ismail, Jamal, Karim, Khalid, Mehdi, Mounir, Mustapha, Nabil, Omar,
    Othmane, Rachid, Reda, Saad, Said, Soufiane, Tarik, Walid, Yassine, Younes, Zakaria
  last: Ait Ali, Alami, Alaoui, Amrani, Azzouzi, Bahri, Bakkali, Belhaj, Belkadi, Benali,
    Benjelloun, Benkirane, Bennani, Bensaid, Berrada, Bouazza, Bouchaib, Boukhari, Bouzid, Chaoui,
    Cherkaoui, Chraibi, Daoudi, El Amrani, El Fassi, El Ghazi, El Idrissi, El Khatib, El Malki,
    El Ouali, Ezzahiri, Fadili, Filali, Guessous, Haddaoui, Hajji, Hamdaoui, Hassani, Jabri, Kabbaj,
    Kadiri, Lahlou, Lamrani, Laroui, Mansouri, Mernissi, Messaoudi, Moujahid, Naciri, Ouazzani,
    Rahmani, Saidi, Sbai, Sebti, Skalli, Slaoui, Tahiri, Tazi, Touzani, Yousfi, Zerouali, Ziani
  clubs: Fennecs, Lions, Faucons, Gazelles, Chergui, Cavaliers, Corsaires, Cigognes, Kasbah, Cèdres,
    Caravane, Mouflons, Remparts, Palmiers, Étoiles, Dunes, Arganiers
MG:
  first: Andry, Faly, Fanja, Hery, Lalaina, Mamy, Njaka, Rija, Tahina, Toky
  last: Andriamanana, Andrianaivo, Rabemananjara, Rafanomezana, Raharison, Rajaonary, Rakotobe,
    Rakotomalala, Ramanantsoa, Randriamaro, Rasolofo, Ratsimba, Ravelo, Razafy
MK:
  first: Aleksandar, Andrej, Blagoj, Bojan, Boris, Damjan, Darko, Dejan, Dimitar, Filip, Gjorgji,
    Goce, Goran, Igor, Ilija, Jovan, Kiril, Kristijan, Ljupčo, Marjan, Martin, Mile, Nikola, Petar,
    Riste, Stefan, Stojan, Trajče, Vasil, Viktor, Vlatko, Zoran
  last: Andonovski, Angelovski, Arsovski, Atanasovski, Blaževski, Bogdanovski, Boškovski,
    Cvetanovski, Damjanovski, Dimitrievski, Dimovski, Filipovski, Georgievski, Gjorgjevski,
    Ivanovski, Jakimovski, Janevski, Jovanovski, Kitanovski, Kocevski, Kostovski, Krstevski,
    Kuzmanovski, Lazarevski, Manevski, Markovski, Micevski, Milevski, Mitrevski, Mladenovski,
    Naumovski, Nikolovski, Pavlovski, Pejovski, Petkovski, Petreski, Popovski, Ristevski, Spasovski,
    Stefanovski, Stojanovski, Talevski, Tasevski, Todorovski, Trajkovski, Trpevski, Velkovski,
    Zdravkovski
  clubs: Lavovi, Risovi, Orli, Volci, Komiti, Sokoli, Mečki, Kovači, Eleni, Šarplaninci, Molnji,
    Ribari, Zmejovi, Rudari, Pauni
ML:
  first: Adama, Amadou, Bakary, Boubacar, Daouda, Drissa, Fousseni, Issa, Lassana, Mahamadou,
    Modibo, Moussa, Oumar, Salif, Seydou, Souleymane
  last: Bagayoko, Bamba, Barry, Camara, Condé, Coulibaly, Diakité, Doumbia, Fofana, Kaboré, Konaté,
    Koné, Maïga, Ouattara, Ouédraogo, Sanogo, Sawadogo, Sidibé, Soumah, Sylla, Togola, Traoré
MM:
  first: Aung, Hein, Htet, Kaung, Kyaw, Min, Myo, Nay, Pyae, Thura, Ye, Zaw
  last: Htay, Htun, Khaing, Latt, Lin, Lwin, Maung, Moe, Myint, Naing, Oo, Phyo, Soe, Thant, Thein,
    Win
MN:
  first: Anar, Bat-Erdene, Batbayar, Bilguun, Chinzorig, Enkhbold, Ganbaatar, Munkh, Naranbaatar,
    Sukhbat, Temuulen, Tuguldur
  last: Altangerel, Amarsaikhan, Baatar, Batsaikhan, Bayarsaikhan, Boldbaatar, Byambaa, Dorj,
    Erdenebat, Ganbold, Gantulga, Lkhagva, Munkhbat, Otgonbayar, Purevdorj, Tsogt
MT:
  first: Aaron, Andrew, Anton, Carmel, Christian, Clayton, Daniel, Darren, Gianni, Isaac, Jake,
    Jean, Joseph, Julian, Karl, Keith, Kurt, Luke, Malcolm, Mark, Matthew, Neil, Nicholas, Pawlu,
    Ryan, Samwel, Shaun, Wayne
  last: Abela, Agius, Aquilina, Attard, Azzopardi, Baldacchino, Barbara, Bartolo, Bezzina, Bonello,
    Bonnici, Borg, Briffa, Bugeja, Busuttil, Buttigieg, Cachia, Calleja, Camilleri, Caruana, Cassar,
    Cauchi, Chetcuti, Ciantar, Cutajar, Debono, Ellul, Falzon, Farrugia, Fenech, Formosa, Galea,
    Gatt, Gauci, Grech, Grima, Mallia, Mangion, Mercieca, Micallef, Mifsud, Mizzi, Muscat, Pace,
    Portelli, Psaila, Saliba, Sammut, Schembri, Scerri, Sciberras, Spiteri, Sultana, Tabone,
    Vassallo, Vella, Xuereb, Zahra, Zammit
  clubs: Knights, Falcons, Luzzus, Corsairs, Bastions, Dolphins, Gregale, Galleys, Gunners, Hounds,
    Swordfish, Templars, Bees, Mariners, Beacons
MX:
  first: Alan, Alejandro, Armando, Arturo, Carlos, César, Cristian, Diego, Edgar, Eduardo, Emilio,
    Erick, Fernando, Gerardo, Héctor, Hugo, Israel, Jesús, Jorge, José Luis, Luis, Marco, Mauricio,
    Óscar, Ricardo, Ulises
  last: Aguilar, Alvarado, Arellano, Barrientos, Becerra, Bonilla, Cárdenas, Carranza, Castañeda,
    Cervantes, Chacón, Cisneros, Contreras, Escobar, Espinoza, Esquivel, Fajardo, Galindo, Guzmán,
    Huerta, Lemus, Lozano, Macías, Mejía, Meléndez, Montoya, Murillo, Nájera, Ochoa, Orozco, Pineda,
    Portillo, Quintero, Rentería, Rosales, Saldaña, Sandoval, Solís, Tapia, Treviño, Urbina, Valdez,
    Villalobos, Zamudio, Zelaya, Zúñiga
NA:
  first: Absalom, Elifas, Gerson, Hendrik, Immanuel, Johannes, Lazarus, Petrus, Tangeni, Wilbard
  last: Amupolo, Gariseb, Haikali, Hamutenya, Hango, Iipinge, Kambonde, Katjiuongua, Nangolo,
    Nghipandulwa, Shikongo, Shilongo, Shipanga, Tjiueza, Uirab
NG:
  first: Chidi, Emeka, Tunde, Femi, Obinna, Kelechi, Segun, Uche, Ikenna, Dayo, Nnamdi, Kunle, Ayo,
    Bayo, Chinedu, Ebuka, Gbenga, Ibrahim, Musa, Sani, Tobi, Yemi
  last: Adeyemi, Okonkwo, Eze, Balogun, Nwachukwu, Obiora, Afolabi, Onyeka, Ogunleye, Ibekwe,
    Oyelaran, Anyanwu, Adeleke, Umeh, Olawale, Chukwuma, Abubakar, Adebisi, Akinola, Danjuma,
    Ekwueme, Garba, Igwe, Madueke, Nwosu, Odukoya, Okeke, Olaniyan, Osagie, Uzor
NL:
  first: Arne, Bart, Bas, Bram, Daan, Dirk, Floris, Gijs, Jasper, Jelle, Jeroen, Jesse, Joost,
    Joris, Koen, Lars, Luuk, Maarten, Milan, Niels, Pim, Rik, Roel, Ruben, Sander, Sem, Stijn, Sven,
    Teun, Thijs, Tim, Wessel, Wouter
  last: Aerts, Bakker, Blom, Boersma, Bosman, Brouwer, Claes, Coenen, De Boer, De Graaf, De Groot,
    De Haan, De Ruiter, De Wit, Dekker, Dijkstra, Evers, Goossens, Groen, Hendriks, Hermans,
    Hoekstra, Huisman, Jacobs, Janssens, Kok, Koster, Kramer, Kuipers, Maes, Meijer, Mertens,
    Molenaar, Mulder, Peeters, Postma, Prins, Roos, Scholten, Schouten, Smeets, Snijders, Terpstra,
    Timmermans, Van Dam, Van den Berg, Van der Meer, Van der Wal, Van Dongen, Van Leeuwen, Van Loon,
    Van Vliet, Veenstra, Verbeek, Verhoeven, Vermeulen, Verstraete, Vink, Visser, Vos, Willems,
    Wouters, Zijlstra
  clubs: Molenaars, Reigers, Kapers, Dijkers, Ooievaars, Zeehonden, Valken, Schippers, Leeuwen,
    Wevers, Otters, Kieviten, Stormvogels, Geuzen, Bevers, Tulpen, Vossen, Smeden
NO:
  first: Aksel, Anders, Bendik, Bjørn, Eirik, Eivind, Erlend, Espen, Even, Fredrik, Geir, Gaute,
    Håkon, Halvor, Henrik, Jørgen, Kjetil, Knut, Lars, Magnus, Marius, Ola, Sander, Sigurd, Sindre,
    Sondre, Stian, Torstein, Trygve, Vegard
  last: Aas, Aasen, Amundsen, Bakke, Bakken, Berge, Birkeland, Brekke, Bøe, Dahl, Eide, Ellingsen,
    Engen, Evensen, Fjeld, Foss, Fredriksen, Gundersen, Hagen, Halvorsen, Hauge, Haugen, Helland,
    Hovland, Isaksen, Johnsrud, Kleppe, Knutsen, Kvam, Lie, Lien, Lunde, Moe, Moen, Myhre,
    Myklebust, Nordby, Nygård, Næss, Rønning, Sandvik, Skogen, Solberg, Solheim, Stensrud, Strand,
    Sunde, Sæther, Sørlie, Tangen, Tveit, Vik, Vold
  clubs: Elger, Troll, Fjellrever, Isbjørner, Havørner, Jerver, Gauper, Nordlys, Loser, Hvaler,
    Ravner, Ulver, Lunder, Skarver, Bukker
NP:
  first: Anish, Bibek, Bikash, Dipesh, Kiran, Nabin, Prakash, Rabin, Sagar, Sujan, Suraj, Ujjwal
  last: Adhikari, Basnet, Bhattarai, Ghale, Gurung, Karki, Khadka, Lama, Magar, Maharjan, Poudel,
    Rai, Shakya, Shrestha, Tamang, Thapa
NZ:
  first: Ari, Ben, Caleb, Campbell, Corey, Ethan, Finlay, Hamish, Hemi, Isaac, Jayden, Jesse, Joel,
    Kahu, Liam, Logan, Manaia, Matiu, Nikau, Quinn, Rawiri, Reuben, Sam, Tama, Tane, Wiremu
  last: Aitken, Baird, Barclay, Blackie, Buchanan, Calder, Cargill, Dalziel, Drummond, Duthie,
    Fairweather, Faleafa, Galbraith, Gillespie, Haig, Harawira, Henare, Herangi, Hohepa, Inglis,
    Kereama, Kingi, Laidlaw, Leota, Lyall, Mahuika, Matheson, McCallum, Moffat, Munro, Ngata, Nicol,
    Ormsby, Paewai, Paki, Parata, Pomare, Rangi, Rennell, Ruatapu, Sinclair, Stirling, Taiaroa,
    Tamihana, Tapsell, Te Whiu, Tipene, Urquhart, Waaka, Wallis, Wihongi, Yardley
  clubs: Keas, Moas, Tuataras, Orcas, Geysers, Albatrosses, Kauris, Harriers, Whalers, Musterers,
    Fantails, Glaciers, Navigators, Wekas, Takahe, Marlins
PE:
  first: Álvaro, Bastián, Camilo, Claudio, Cristóbal, Edwin, Fabián, Felipe, Gonzalo, Jhon, Marcelo,
    Mauricio, Patricio, Renzo, Rodrigo, Sebastián, Vicente, Wilmer
  last: Alarcón, Apaza, Araya, Arévalo, Bustamante, Caicedo, Cevallos, Chávez, Choque, Condori,
    Cornejo, Fuenzalida, Huamán, Jaramillo, Mamani, Maturana, Palacios, Paredes, Poblete, Quispe,
    Riquelme, Salinas, Sepúlveda, Ticona, Valdivia, Vargas, Villanueva, Zambrano
PG:
  first: Alwin, Benny, Dickson, Gideon, Jacob, John, Junior, Kila, Lucas, Moses, Raymond, Simeon,
    Timothy, Willie
  last: Aihi, Bani, Gabi, Gari, Kalo, Kalsakau, Kapi, Kila, Koim, Maelasi, Malas, Morea, Natapei,
    Oala, Pala, Rarua, Sopi, Tamata, Tari, Vagi, Wale, Waiwai
PH:
  first: Angelo, Arnel, Carlo, Dante, Jayson, Jericho, Jomar, Marvin, Noel, Paolo, Renato, Rodel,
    Rommel, Vince
  last: Abad, Agbayani, Bautista, Cabrera, Dalisay, De Guzman, Del Rosario, Dimaculangan, Dizon,
    Galang, Lacson, Macaraeg, Magsino, Manalo, Mercado, Panganiban, Salonga, Soriano, Tolentino,
    Villanueva
PK:
  first: Adnan, Ahsan, Asif, Bilal, Danish, Farhan, Hamza, Imran, Junaid, Kashif, Nadeem, Saad,
    Shahid, Tanvir, Usman, Zubair
  last: Abbasi, Akhtar, Ansari, Aziz, Baig, Butt, Chaudhry, Chowdhury, Farooq, Haider, Hashmi,
    Hossain, Iqbal, Javed, Khattak, Malik, Mirza, Qureshi, Rahman, Rana, Sheikh, Siddiqui, Talukder,
    Uddin
PL:
  first: Adam, Adrian, Artur, Bartosz, Błażej, Damian, Dawid, Dominik, Filip, Grzegorz, Hubert,
    Igor, Jacek, Jakub, Jan, Kacper, Kamil, Karol, Konrad, Krzysztof, Łukasz, Maciej, Marcin,
    Mateusz, Michał, Paweł, Piotr, Przemysław, Rafał, Szymon, Tomasz, Wojciech
  last: Adamczyk, Baran, Bąk, Borkowski, Brzeziński, Chmielewski, Cieślak, Czarnecki, Czerwiński,
    Dąbrowski, Duda, Dudek, Gajewski, Głowacki, Górski, Grabowski, Jabłoński, Jasiński, Jaworski,
    Kaczmarek, Kalinowski, Kamiński, Kołodziej, Kowalczyk, Kozak, Krajewski, Krawczyk, Król, Kubiak,
    Kucharski, Kwiatkowski, Laskowski, Lis, Maciejewski, Majewski, Makowski, Malinowski, Marciniak,
    Mazur, Michalski, Mróz, Nowicki, Olszewski, Ostrowski, Pawlak, Pietrzak, Piotrowski, Przybylski,
    Rutkowski, Sadowski, Sawicki, Sikora, Sobczak, Stępień, Szczepański, Szewczyk, Szulc,
    Tomaszewski, Urbański, Walczak, Wasilewski, Wieczorek, Wilk, Witkowski, Włodarczyk, Wróbel,
    Wysocki, Zając, Zakrzewski, Zawadzki
  clubs: Żubry, Orły, Husarze, Wilki, Rysie, Bociany, Górnicy, Flisacy, Sokoły, Gryfy, Smoki,
    Jelenie, Kowale, Żurawie, Dziki, Ułani, Bobry, Kruki, Rycerze
PR:
  first: Abdiel, Alexis, Ángel, Axel, Benito, Christian, Edwin, Efraín, Emmanuel, Félix, Gabriel,
    Gilberto, Héctor, Iván, Jadiel, Javier, Jean Carlos, Joel, Jomar, Jonathan, Josué, Kelvin, Luis,
    Nelson, Omar, Ramón, Raymond, Wilfredo, Xavier, Yadiel
  last: Acevedo, Agosto, Alicea, Andújar, Aponte, Arce, Ayala, Badillo, Batista, Berríos, Bonilla,
    Burgos, Caraballo, Carrasquillo, Cintrón, Collazo, Colón, Cordero, Cotto, Crespo, Dávila,
    De Jesús, Delgado, Feliciano, Figueroa, Fontánez, Irizarry, Laboy, Lugo, Maldonado, Marrero,
    Matos, Medina, Meléndez, Mercado, Montalvo, Negrón, Nieves, Ocasio, Olivo, Orengo, Otero, Pabón,
    Pagán, Quiñones, Robles, Rosado, Rosario, Santana, Sepúlveda, Serrano, Soto, Tirado, Toro,
    Valentín, Vázquez, Vélez, Zayas
  clubs: Coquíes, Jíbaros, Huracanes, Cotorras, Pitirres, Corsarios, Garitas, Tinglares, Bomberos,
    Cafeteros, Pelícanos, Yunques, Salineros, Vejigantes, Guaraguaos, Mareas, Flamboyanes
PT:
  first: João, Diogo, Tiago, Rui, Nuno, Gonçalo, Duarte, Vasco, Afonso, Miguel, André, António,
    Bernardo, Bruno, Daniel, Fábio, Filipe, Francisco, Henrique, Hugo, Ivo, Luís, Manuel, Martim,
    Nélson, Pedro, Ricardo, Rodrigo, Simão, Tomás
  last: Carvalho, Teixeira, Magalhães, Fonseca, Azevedo, Loureiro, Valente, Sequeira, Pacheco,
    Guerreiro, Brito, Tavares, Antunes, Coutinho, Faria, Leitão, Abreu, Amorim, Araújo, Baptista,
    Barroso, Bettencourt, Borges, Botelho, Branco, Cabral, Caetano, Calado, Campos, Carreira,
    Coelho, Correia, Cunha, Domingues, Falcão, Figueira, Freitas, Furtado, Gaspar, Godinho,
    Henriques, Lacerda, Lobo, Lourenço, Macedo, Machado, Mateus, Matias, Medeiros, Monteiro, Morais,
    Mota, Nogueira, Paiva, Pimenta, Pinheiro, Raposo, Rebelo, Sampaio, Saraiva, Seabra, Simões,
    Trindade, Vaz, Veloso, Viegas
  clubs: Navegadores, Caravelas, Lobos, Corvos, Galos, Marinheiros, Campinos, Sardinheiros,
    Faroleiros, Moliceiros, Açores, Templários, Golfinhos, Pastores, Trovadores, Linces, Corticeiros
RO:
  first: Adrian, Alexandru, Alin, Andrei, Bogdan, Călin, Cătălin, Ciprian, Claudiu, Constantin,
    Cosmin, Cristian, Dan, Darius, Dragoș, Florin, Gabriel, George, Horia, Ionuț, Iulian, Liviu,
    Lucian, Marius, Mihai, Mircea, Octavian, Ovidiu, Radu, Răzvan, Sorin, Ștefan, Tudor, Vlad
  last: Albu, Anghel, Ardelean, Avram, Badea, Bălan, Barbu, Bucur, Cazacu, Chiriac, Ciobanu,
    Cojocaru, Constantinescu, Costache, Crăciun, Cristea, Diaconu, Dinu, Dobre, Dragomir,
    Dumitrescu, Enache, Florea, Georgescu, Ghiță, Grigore, Iacob, Iancu, Ionescu, Lazăr, Lungu,
    Lupu, Manea, Manole, Marinescu, Matei, Mihalache, Mocanu, Moldovan, Munteanu, Neagu, Nedelcu,
    Negru, Nistor, Olteanu, Oprea, Petrescu, Popescu, Preda, Rădulescu, Roșu, Rusu, Sava, Șerban,
    Stan, Stănescu, Stoica, Tănase, Toma, Ungureanu, Ursu, Vasile, Voicu, Zamfir
  clubs: Lupii, Zimbrii, Vulturii, Urșii, Dacii, Râșii, Pelicanii, Haiducii, Cerbii, Șoimii, Corbii,
    Plutașii, Fierarii, Zmeii, Arcașii, Mistreții, Fulgerele, Oierii, Străjerii
RS:
  first: Miloš, Stefan, Luka, Nemanja, Vuk, Uroš, Dušan, Lazar, Ognjen, Filip, Strahinja, Đorđe,
    Aleksa, Aleksandar, Andrija, Bojan, Branko, Danilo, Darko, Dejan, Dragan, Goran, Igor, Ivan,
    Jovan, Marko, Mihailo, Milan, Miljan, Mladen, Nenad, Nikola, Pavle, Petar, Predrag, Slobodan,
    Srđan, Veljko, Vladimir, Zoran
  last: Ranković, Obrenić, Stanković, Vasiljević, Đurić, Milenković, Lazarević, Kostić, Živanović,
    Perišić, Ćirić, Gavrilović, Tomašević, Veljković, Radulović, Matijević, Blagojević, Krstović,
    Nedeljković, Ristić, Savković, Vukelić, Maksimović, Zarić, Cvetić, Dragović, Aleksić,
    Anđelković, Antić, Arsić, Babić, Bošković, Božić, Cvetković, Damjanović, Despotović,
    Dimitrijević, Đokić, Gajić, Grujić, Ignjatović, Ilić, Janković, Jevtić, Jovičić, Knežević,
    Lukić, Marinković, Mihajlović, Milić, Mladenović, Nešić, Novaković, Pantić, Paunović, Petković,
    Popović, Radovanović, Rakić, Simić, Spasić, Stevanović, Stojković, Tasić, Todorović, Tošić,
    Urošević, Vasić, Vidaković, Vuković, Zdravković, Živković
  clubs: Orlovi, Vukovi, Hajduci, Zmajevi, Vitezovi, Risovi, Medvedi, Kovači, Gavrani, Jastrebovi,
    Jeleni, Košava, Rudari, Veprovi, Munje, Lađari, Bikovi
RU:
  first: Aleksandr, Aleksei, Anatoli, Andrei, Anton, Arseni, Artyom, Boris, Daniil, Denis, Dmitri,
    Fyodor, Gleb, Grigori, Igor, Ilya, Ivan, Kirill, Konstantin, Leonid, Maksim, Matvei, Mikhail,
    Nikita, Nikolai, Oleg, Pavel, Roman, Ruslan, Semyon, Sergei, Stepan, Timofei, Vadim, Valeri,
    Viktor, Vladislav, Yegor, Yuri
  last: Abramov, Afanasyev, Agafonov, Baranov, Belyaev, Biryukov, Bogdanov, Bolshakov, Borisov,
    Bykov, Chernov, Danilov, Davydov, Denisov, Dorofeyev, Filatov, Fomin, Frolov, Gavrilov,
    Gerasimov, Golubev, Gorbunov, Gromov, Gusev, Ignatov, Isayev, Kalinin, Karpov, Kazakov,
    Kiselyov, Klimov, Komarov, Konovalov, Korolyov, Kotov, Krylov, Kudryavtsev, Kuzmin, Lapin,
    Lebedev, Loginov, Makarov, Maslov, Medvedev, Melnikov, Mironov, Nazarov, Nikiforov, Orlov,
    Osipov, Panov, Polyakov, Rodionov, Romanov, Ryabov, Safonov, Savelyev, Shcherbakov, Sidorov,
    Sorokin, Suvorov, Tarasov, Tikhonov, Titov, Trofimov, Ushakov, Vinogradov, Vlasov, Voronin,
    Yefimov, Yermakov, Zaitsev, Zhukov, Zuyev
  clubs: Medvedi, Volki, Sokoly, Bogatyri, Burany, Soboli, Vityazi, Rysi, Berkuty, Zubry, Kuznetsy,
    Metel, Morzhi, Losi, Yastreby, Varyagi, Kometa, Rosomakhi, Tigry
RW:
  first: Aimable, Alexis, Claude, Dieudonné, Emery, Eric, Fabrice, Innocent, Olivier, Pacifique,
    Patrick, Thierry
  last: Bizimana, Gasana, Habimana, Hakizimana, Irakoze, Kamanzi, Manirakiza, Mugisha, Ndayishimiye,
    Niyonzima, Nshimiyimana, Ntwari, Rukundo, Tuyisenge, Uwimana
SA:
  first: Abdulaziz, Abdullah, Ali, Bader, Bandar, Fahad, Faisal, Hamad, Jassim, Khalid, Majed,
    Mansour, Mubarak, Nasser, Nawaf, Rashid, Saud, Sultan, Talal, Turki
  last: Al-Ajmi, Al-Ali, Al-Amri, Al-Anazi, Al-Balushi, Al-Dosari, Al-Farsi, Al-Ghamdi, Al-Hajri,
    Al-Hammadi, Al-Harbi, Al-Hashimi, Al-Jaber, Al-Kaabi, Al-Kuwari, Al-Malki, Al-Mansoori,
    Al-Marri, Al-Mutairi, Al-Naimi, Al-Otaibi, Al-Qahtani, Al-Rashidi, Al-Riyami, Al-Shamsi,
    Al-Shehri, Al-Suwaidi, Al-Yami, Al-Zaabi, Al-Zahrani
SE:
  first: Albin, Anton, Arvid, Axel, Björn, Elias, Emil, Erik, Filip, Fredrik, Gustav, Hampus,
    Henrik, Isak, Jesper, Joel, Johan, Kalle, Linus, Ludvig, Magnus, Melker, Måns, Nils, Olle,
    Oskar, Pontus, Rasmus, Simon, Viktor
  last: Åberg, Ahlgren, Almqvist, Axelsson, Berggren, Berglund, Björk, Blomqvist, Boström, Dahlberg,
    Edlund, Ek, Ekström, Engström, Falk, Forsberg, Fransson, Granlund, Hägglund, Hallberg, Hedlund,
    Hellström, Holmberg, Holmgren, Isaksson, Jonsson, Lindberg, Lindgren, Lindholm, Ljung, Lundin,
    Lundqvist, Löfgren, Magnusson, Malm, Martinsson, Molin, Norberg, Nordin, Nyberg, Nyström, Öberg,
    Palm, Rosén, Sandberg, Sandström, Sjöberg, Sjögren, Skoog, Strand, Ström, Sundberg, Söderberg,
    Wallin, Westin, Wikström, Åkesson, Östlund
  clubs: Älgar, Vargar, Lodjur, Korpar, Björnar, Järvar, Örnar, Tranor, Smeder, Lotsar, Norrsken,
    Bävrar, Falkar, Sälar, Ugglor, Rävar, Gripar
SI:
  first: Aleš, Aljaž, Andraž, Anže, Blaž, Boštjan, Domen, Gal, Gašper, Gregor, Jaka, Jan, Jernej,
    Jure, Klemen, Lovro, Marko, Matej, Matevž, Matic, Miha, Mitja, Nejc, Primož, Rok, Tadej, Tilen,
    Tine, Urban, Vid, Žan, Žiga
  last: Ambrožič, Bevk, Bezjak, Bizjak, Božič, Breznik, Cerar, Černe, Debeljak, Dolenc, Erjavec,
    Furlan, Golob, Gorenc, Hočevar, Horvat, Hribar, Hrovat, Jereb, Jerman, Kastelic, Kavčič,
    Klemenčič, Knez, Kobal, Kokalj, Kolar, Korošec, Kos, Košir, Kotnik, Kovačič, Kralj, Kranjc,
    Lavrič, Lešnik, Logar, Majcen, Medved, Mlakar, Novak, Pavlin, Perko, Petek, Pirc, Potočnik,
    Pušnik, Rozman, Rupnik, Sever, Štrukelj, Tomažič, Turk, Vidmar, Zajc, Zalar, Zupan, Zupančič,
    Žagar
  clubs: Zmaji, Kozorogi, Risi, Medvedi, Gamsi, Orli, Kurenti, Čebele, Volkovi, Burja, Splavarji,
    Kovači, Sokoli, Rudarji, Jeleni, Solinarji, Vitezi
SK:
  first: Adam, Andrej, Boris, Branislav, Dávid, Dušan, Erik, Filip, Igor, Ivan, Jakub, Ján, Jozef,
    Juraj, Kamil, Ľubomír, Lukáš, Marek, Marián, Martin, Matej, Matúš, Michal, Miroslav, Ondrej,
    Patrik, Pavol, Peter, Rastislav, Róbert, Samuel, Tomáš
  last: Adamec, Bača, Baláž, Balog, Bartoš, Belko, Benko, Blaho, Bučko, Čierny, Danko, Dudáš,
    Ďurica, Farkaš, Fedor, Gajdoš, Gregor, Hlaváč, Holub, Horváth, Hruška, Hudák, Chovanec, Janík,
    Jurčo, Kollár, Kováč, Kováčik, Krajčí, Kráľ, Kubiš, Lacko, Lukáč, Marko, Matejka, Mihálik,
    Mikuš, Molnár, Mráz, Novák, Oravec, Ondruš, Pavlík, Petráš, Polák, Rusnák, Sabol, Sedlák,
    Slovák, Sokol, Šimko, Švec, Tkáč, Urban, Valach, Varga, Vlk, Zelenák
  clubs: Kamzíky, Orly, Medvede, Vlci, Rysy, Zbojníci, Baníci, Pltníci, Jastraby, Zubry, Svište,
    Kováči, Sokoli, Hromy, Jelene, Draci, Bačovia
SL:
  first: Abu, Alhaji, Alusine, Emmanuel, Foday, Lansana, Momoh, Moses, Prince, Sahr, Sorie, Tamba
  last: Bangura, Conteh, Dukuly, Fofanah, Gbla, Jalloh, Kallon, Kanu, Kargbo, Kollie, Koroma,
    Massaquoi, Sesay, Sheriff, Tarawally, Turay
SN:
  first: Abdoulaye, Aliou, Assane, Babacar, Cheikh, Ibrahima, Lamine, Malick, Mamadou, Modou,
    Moustapha, Omar, Ousmane, Pape, Samba, Serigne
  last: Ba, Badji, Ceesay, Cissé, Diagne, Diatta, Diouf, Faye, Gueye, Jallow, Ka, Kane, Mbaye,
    Mbengue, Ndao, Ndoye, Niang, Sall, Samb, Sarr, Seck, Sow, Thiam
SO:
  first: Abdi, Abdirahman, Ahmed, Ayaanle, Bashir, Faysal, Guled, Hassan, Liban, Mahad, Sharmarke,
    Yusuf
  last: Abdullahi, Aden, Awale, Barre, Dirie, Duale, Egal, Elmi, Gedi, Hersi, Hirsi, Jama, Osman,
    Roble, Samatar, Warsame
SS:
  first: Akol, Atem, Chol, Deng, Dut, Garang, Gatluak, Jok, Kuol, Lual, Mabior, Majok
  last: Aguer, Ajak, Akech, Anyang, Arop, Ayuel, Biar, Bior, Duot, Kuany, Lado, Madut, Malual,
    Marial, Mayen, Nhial, Riak, Wani
TH:
  first: Anan, Arthit, Chaiwat, Kittisak, Narong, Nattapong, Piyawat, Sakda, Somchai, Surasak,
    Thanawat, Wichai
  last: Boonmee, Bunnag, Chaiyasit, Charoensuk, Intharat, Jaidee, Kaewkla, Kongsuk, Phromma,
    Rattanakul, Saelim, Sangthong, Srisuk, Sukprasert, Thongdee, Wongsawat
TR:
  first: Emre, Burak, Kerem, Mert, Onur, Berk, Tolga, Deniz, Serkan, Yiğit, Barış, Kaan, Ahmet, Ali,
    Alper, Anıl, Arda, Batuhan, Berkay, Bora, Buğra, Can, Cem, Cenk, Çağlar, Doruk, Efe, Ege, Engin,
    Eren, Erkan, Fatih, Gökhan, Hakan, Halil, İlker, Koray, Levent, Mehmet, Metin, Murat, Oğuz,
    Okan, Ozan, Selim, Sinan, Taner, Tuna, Ufuk, Umut, Volkan, Yusuf
  last: Aydın, Demirci, Karaca, Özkan, Şimşek, Yalçın, Aksoy, Bozkurt, Çetin, Erdem, Güneş, Kaplan,
    Polat, Tekin, Uysal, Koçak, Sezer, Altun, Duman, Işık, Toprak, Ünal, Acar, Akbulut, Akça, Akgün,
    Akın, Aktaş, Alkan, Altın, Arıkan, Aslan, Ateş, Avcı, Aydoğan, Bal, Balcı, Başaran, Bayram,
    Bilgin, Bulut, Candan, Ceylan, Coşkun, Çakır, Çelik, Çiftçi, Çınar, Dağlı, Demirel, Dinç, Doğan,
    Durmaz, Ekinci, Erdoğdu, Ergin, Eroğlu, Ersoy, Gök, Güler, Gümüş, Gündüz, Güngör, Güven,
    Kahraman, Kalkan, Karabulut, Karadağ, Karakaya, Kartal, Kaya, Keskin, Kılıç, Koç, Köse, Kurt,
    Kutlu, Mutlu, Oral, Öz, Özdemir, Özer, Öztürk, Sağlam, Sarı, Savaş, Sevinç, Soylu, Sönmez,
    Şahin, Şen, Tan, Taş, Tekeli, Tosun, Tunç, Turan, Türker, Uçar, Uzun, Ünlü, Varol, Yaman, Yavuz,
    Yıldırım, Yıldız, Yücel, Yüksel
  clubs: Kartallar, Şahinler, Kurtlar, Parslar, Boğalar, Akıncılar, Leventler, Poyraz, Lodos,
    Yunuslar, Atmacalar, Doğanlar, Aslanlar, Okçular, Demirciler, Şimşekler, Kangallar, Turnalar,
    Efeler, Yıldızlar, Denizciler, Geyikler, Pehlivanlar, Volkanlar, Karayel, Süvariler, Ejderler,
    Vaşaklar, Koçlar, Madenciler, Leylekler, Kervan, Fırtına, Çınarlar
TW:
  first: Chia-hao, Chien-ming, Chih-wei, Chun-hung, Hsin-yu, Kuan-ting, Po-han, Sheng-en, Tsung-han,
    Wei-lun, Yu-cheng, Yen-ting
  last: Chang, Cheng, Chiu, Chou, Chuang, Hsiao, Hsieh, Hsu, Huang, Hung, Kuo, Lai, Liao, Lo, Su,
    Tsai, Tseng, Yeh
UA:
  first: Anatolii, Andrii, Artem, Bohdan, Borys, Danylo, Denys, Dmytro, Hryhorii, Ihor, Illia, Ivan,
    Kostiantyn, Kyrylo, Maksym, Marko, Mykhailo, Mykola, Nazar, Oleh, Oleksandr, Oleksii, Orest,
    Ostap, Pavlo, Petro, Roman, Serhii, Stepan, Taras, Vadym, Vasyl, Vitalii, Volodymyr, Yaroslav,
    Yurii
  last: Andriichuk, Babenko, Bilous, Bilyk, Bondar, Bondarenko, Boiko, Chernenko, Danyliuk,
    Demchenko, Didenko, Doroshenko, Fedorenko, Havryliuk, Hnatiuk, Honchar, Hordiienko, Hrytsenko,
    Humeniuk, Ivashchenko, Karpenko, Khomenko, Klymenko, Kolesnyk, Kostenko, Koval, Kovalchuk,
    Kozak, Kravchenko, Kravets, Kucher, Kushnir, Kuzmenko, Levchenko, Lysenko, Lytvyn, Marchenko,
    Martyniuk, Mazur, Melnyk, Moroz, Nazarenko, Nesterenko, Oliinyk, Onyshchenko, Ostapenko,
    Palamarchuk, Panchenko, Pavliuk, Petrenko, Polishchuk, Prykhodko, Romaniuk, Rudenko, Savchuk,
    Semeniuk, Shapoval, Shvets, Sydorenko, Tkach, Tkachenko, Vasylenko, Voloshyn, Yakovenko, Zaiets,
    Zinchuk
  clubs: Kozaky, Sokoly, Vovky, Leleky, Zubry, Chumaky, Orly, Kovali, Tury, Rysi, Berkuty, Chaiky,
    Skify, Levy, Hrim, Soniakhy, Vedmedi, Oleni, Striltsi
US:
  first: Aaron, Adrian, Andre, Antoine, Bennett, Brandon, Bryce, Caleb, Calvin, Cameron, Carter,
    Cedric, Chase, Cole, Colin, Corey, Curtis, Damon, Dante, Darius, Darnell, Davion, Deandre,
    Derek, Desmond, Devin, Dominic, Dorian, Drew, Eli, Elijah, Emmett, Ethan, Evan, Garrett, Grant,
    Hunter, Isaiah, Jabari, Jalen, Jamal, Jared, Jarvis, Jaylon, Jerome, Jonah, Jordan, Josiah,
    Julian, Justin, Keenan, Kendall, Keon, Kyle, Lamar, Landon, Logan, Malcolm, Malik, Marcus,
    Mason, Maurice, Micah, Miles, Nate, Nolan, Omar, Owen, Preston, Quentin, Quincy, Rashad, Reggie,
    Roman, Russell, Seth, Shane, Silas, Spencer, Terrence, Theo, Travis, Trent, Trevon, Tristan,
    Troy, Tyrell, Vince, Wesley, Xavier, Zach, Zeke
  last: Abernathy, Ackerman, Alcott, Applewhite, Ashby, Ashford, Atwater, Bancroft, Barksdale,
    Battle, Beaumont, Beckwith, Bellamy, Benning, Birdwell, Blackwell, Blakely, Bledsaw, Bolling,
    Boykin, Bradshaw, Bramlett, Braswell, Brightwell, Broadnax, Broussard, Buckley, Burgess,
    Burrell, Calloway, Cantrell, Carmichael, Carraway, Castillo, Chatman, Claiborne, Clayborn,
    Coakley, Colbert, Colfax, Conway, Corbett, Cottrell, Crenshaw, Crockett, Cromwell, Culpepper,
    Dabney, Dalton, Darby, Delaney, Denning, Devereaux, Dillard, Dockery, Donnelly, Dorsett,
    Dowling, Drayton, Dunbar, Dupree, Easley, Eastman, Eldridge, Ellery, Ellsworth, Emerson,
    Everett, Fairchild, Fairley, Farrow, Faulkner, Fenwick, Fitch, Flournoy, Fontaine, Forsythe,
    Fulton, Gaines, Gaither, Galvan, Gaskins, Gatewood, Gentry, Gholston, Gilmer, Goodloe,
    Granville, Greer, Gresham, Hadley, Hairston, Halloran, Hargrove, Harmon, Hartwell, Hatcher,
    Hawthorne, Hayden, Hendrix, Hightower, Hobbs, Holcomb, Hollis, Holloway, Huxley, Ingersoll,
    Irby, Isley, Jamerson, Jarrett, Jeffries, Jernigan, Keating, Kellerman, Kendrick, Kimball,
    Kincaid, Kirkland, Kowalski, Lacey, Langston, Larkin, Lassiter, Latimer, Ledbetter, Lindqvist,
    Lockett, Lockhart, Loftin, Lovelace, Mabry, Maddox, Mallory, Marbrey, Mayfield, McAllister,
    McCray, McKinney, Mercer, Merriweather, Montague, Moorehead, Mosley, Navarro, Nesbitt, Newsome,
    Norwood, O'Dell, Oakes, Ogletree, Overton, Paxton, Parrish, Pemberton, Pendleton, Pettiford,
    Pickett, Poindexter, Prescott, Pruitt, Purcell, Quarles, Radford, Rainey, Ramsey, Rawlings,
    Redmond, Renfro, Ridley, Rigsby, Roundtree, Rucker, Rutledge, Saddler, Satterfield, Sayles,
    Scruggs, Shackleford, Sheffield, Shipley, Singletary, Slade, Spearman, Stallworth, Stanfield,
    Sterling, Stovall, Stroud, Sutter, Swann, Talbot, Talley, Tatem, Thackeray, Thornhill, Tillery,
    Tolbert, Townsend, Truitt, Underwood, Upshaw, Vance, Vaughn, Vickers, Wainwright, Waller,
    Weatherby, Westfall, Whitaker, Whitfield, Wilburn, Winfield, Winslett, Witherspoon, Womack,
    Woodard, Wyatt, Yancey, Yarbrough, Youngblood, Zeigler
UZ:
  first: Akmal, Alisher, Aziz, Bakhtiyor, Bobur, Dilshod, Farrukh, Jamshid, Jasur, Otabek, Rustam,
    Sanjar, Sherzod, Ulugbek
  last: Abdullayev, Azimov, Boboyev, Ergashev, Hamidov, Ismoilov, Juraev, Karimov, Mirzayev,
    Nazarov, Rahimov, Rasulov, Saidov, Sharipov, Tursunov, Umarov, Usmonov, Yuldashev
VE:
  first: Alexis, Anderson, Ángel, Argenis, Carlos, Darwin, Douglas, Edgar, Eduardo, Elvis, Franklin,
    Freddy, Gregory, Héctor, Jesús, Jhonny, Johan, José, Juan Carlos, Kelvin, Leonel, Luis, Miguel,
    Nelson, Orlando, Rafael, Ronald, Wilfredo, Yeison, Yonathan
  last: Acevedo, Aponte, Arteaga, Azuaje, Barreto, Bastidas, Bello, Berroterán, Betancourt, Blanco,
    Bolívar, Bracho, Briceño, Camacaro, Carvajal, Castellanos, Cedeño, Chacín, Chirinos, Colina,
    Escalona, Farías, Figuera, Fuenmayor, Graterol, Guevara, Hurtado, Infante, Landaeta, Linares,
    Lugo, Machado, Marcano, Matos, Mijares, Mosquera, Montilla, Moreno, Ospina, Oropeza, Pacheco,
    Parra, Perdomo, Piñango, Quintero, Rangel, Restrepo, Rincón, Rondón, Salcedo, Sequera, Tovar,
    Urdaneta, Uzcátegui, Valera, Velásquez, Villasmil, Yánez, Zambrano, Zerpa
  clubs: Llaneros, Turpiales, Cunaguaros, Relámpagos, Tepuyes, Caribes, Guacamayas, Chigüires,
    Toninas, Araguatos, Morichales, Báquiros, Arrieros, Corocoras, Perleros, Cuatreros, Alcatraces
VN:
  first: Anh, Bao, Cuong, Dat, Duc, Hieu, Hung, Khoa, Long, Minh, Nam, Phuc, Quang, Tuan
  last: Bui, Cao, Dang, Dinh, Do, Duong, Ho, Hoang, Huynh, Le, Luong, Ly, Mai, Ngo, Nguyen, Pham,
    Phan, Tran, Trinh, Vo, Vu
WS:
  first: Afa, Alofa, Ioane, Iosefa, Lagi, Malakai, Manu, Pita, Semisi, Sione, Tavita, Tevita,
    Viliami, Vili
  last: Faleolo, Fifita, Fonoti, Kaufusi, Latu, Leota, Lolohea, Mahe, Moala, Palelei, Sapolu,
    Soliai, Taufa, Tuiasosopo, Tupou, Vaifale
ZA:
  first: Bongani, Kagiso, Katlego, Lebo, Lwazi, Mandla, Neo, Pieter, Sibusiso, Sipho, Tebogo, Thabo,
    Themba, Tshepo
  last: Botha, Dlamini, Khumalo, Mabuza, Mahlangu, Maseko, Mokoena, Molefe, Motaung, Mthembu,
    Ndlovu, Nkosi, Radebe, Sithole, Tau, Tshabalala, Van Wyk, Zwane
ZW:
  first: Blessing, Chanda, Chikondi, Farai, Gift, Kudzai, Mwila, Simba, Tafadzwa, Takudzwa, Tendai,
    Tinashe
  last: Banda, Chikwanha, Chirwa, Dube, Gondwe, Gumbo, Lungu, Makoni, Marufu, Moyo, Mulenga, Mutasa,
    Mwale, Ncube, Nyirenda, Phiri, Sibanda, Tembo, Zimba
